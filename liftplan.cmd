@echo off
rem Opens Liftplan's window, or with arguments runs its command line. Builds first if the sources have changed.
setlocal DisableDelayedExpansion
set "ROOT=%~dp0"
set "OUT=%ROOT%app\target\launcher"
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
"%JAVA%" -version >nul 2>&1 || goto nojava

if not exist "%OUT%\built" goto build
if not exist "%OUT%\liftplan.jar" goto build
powershell -NoProfile -Command "$built = (Get-Item -LiteralPath ($env:OUT + '\built')).LastWriteTime; Set-Location -LiteralPath $env:ROOT; $all = @(Get-Item pom.xml, *\pom.xml) + @(Get-Item *\src\main | Get-ChildItem -Recurse); exit [int](@($all | Where-Object LastWriteTime -gt $built).Count -gt 0)" <nul
if not errorlevel 1 goto run

:build
where mvn >nul 2>&1 || goto nomaven
>&2 echo Building Liftplan. The first build also downloads its libraries.
for /d %%m in ("%ROOT%*") do if exist "%%~m\target\launcher" rmdir /s /q "%%~m\target\launcher"
pushd "%ROOT%"
call mvn -B -q -Dlauncher -pl app -am package 1>&2 <nul
set "BUILT=%errorlevel%"
popd
if not "%BUILT%"=="0" goto failed
type nul > "%OUT%\built"

:run
set "WINDOW="
if "%~1"=="" if not defined JAVA_OPTS set WINDOW="@%ROOT%config\window.options"
"%JAVA%" "@%ROOT%config\java.options" %WINDOW% %JAVA_OPTS% -jar "%OUT%\liftplan.jar" %*
exit /b %errorlevel%

:nojava
>&2 echo liftplan: Java is needed. Install JDK 17 or newer, or correct JAVA_HOME.
exit /b 1

:nomaven
>&2 echo liftplan: Maven is needed to build. Install Maven 3.8.7 or newer.
exit /b 1

:failed
>&2 echo liftplan: The build failed, for the reason above. It needs JDK 17 or newer and Maven 3.8.7 or newer.
exit /b 1
