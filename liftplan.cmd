@echo off
rem Opens Liftplan's window, or with arguments runs its command line. Builds first if the sources have changed.
setlocal
set "ROOT=%~dp0"
set "OUT=%ROOT%app\target\launcher"
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"

if not exist "%OUT%\built" goto build
powershell -NoProfile -Command "$built = (Get-Item -LiteralPath ($env:OUT + '\built')).LastWriteTime; Set-Location -LiteralPath $env:ROOT; $all = @(Get-Item pom.xml, *\pom.xml) + @(Get-Item *\src\main | Get-ChildItem -Recurse); exit [int](@($all | Where-Object LastWriteTime -gt $built).Count -gt 0)"
if not errorlevel 1 goto run

:build
where mvn >nul 2>&1 || (echo liftplan: Maven is needed to build. Install it, with JDK 17 or newer. 1>&2 & exit /b 1)
echo Building Liftplan. The first build also downloads its libraries. 1>&2
for /d %%m in ("%ROOT%*") do if exist "%%m\target\launcher" rmdir /s /q "%%m\target\launcher"
call mvn -B -q -f "%ROOT%pom.xml" -Dlauncher -pl app -am package 1>&2 || exit /b 1
type nul > "%OUT%\built"

:run
"%JAVA%" "@%~dp0config\java.options" %JAVA_OPTS% -jar "%OUT%\liftplan.jar" %*
exit /b %errorlevel%
