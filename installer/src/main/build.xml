<?xml version="1.0" encoding="UTF-8"?>
<!-- Links a Java runtime of only the modules that Liftplan needs, and packs it with the jars as a .deb. -->
<project name="installer" default="deb">
  <property name="modules" value="java.base,java.desktop,java.logging,java.management,java.naming,java.net.http,java.scripting,java.sql,java.xml.crypto,jdk.accessibility,jdk.charsets,jdk.crypto.ec,jdk.jfr,jdk.localedata,jdk.net,jdk.security.auth,jdk.unsupported"/>
  <property name="input" location="${out}/input"/>
  <property name="runtime" location="${out}/runtime"/>
  <loadfile property="java.options" srcFile="${root}/config/java.options">
    <filterchain>
      <linecontainsregexp>
        <regexp pattern="^-"/>
      </linecontainsregexp>
      <tokenfilter delimOutput=" "/>
    </filterchain>
  </loadfile>

  <target name="runtime">
    <delete dir="${runtime}"/>
    <exec executable="${java.home}/bin/jlink" failonerror="true">
      <arg line="--add-modules ${modules} --strip-java-debug-attributes --no-header-files --no-man-pages --output"/>
      <arg file="${runtime}"/>
    </exec>
    <!-- Without a class archive, every command would start half a second later. -->
    <exec executable="${runtime}/bin/java" failonerror="true" outputproperty="ignored">
      <arg value="-Xshare:dump"/>
    </exec>
  </target>

  <target name="input">
    <delete dir="${input}"/>
    <copy todir="${input}">
      <fileset dir="${root}/app/target" includes="liftplan.jar lib/*.jar"/>
      <fileset dir="${root}" includes="LICENSE NOTICE"/>
    </copy>
  </target>

  <target name="deb" depends="runtime,input">
    <fail message="The .deb needs Linux with dpkg-deb and fakeroot. Debian, Ubuntu: sudo apt install fakeroot">
      <condition>
        <not>
          <and>
            <available file="/usr/bin/dpkg-deb"/>
            <available file="/usr/bin/fakeroot"/>
          </and>
        </not>
      </condition>
    </fail>
    <exec executable="${java.home}/bin/jpackage" failonerror="true">
      <arg line="--type deb --name liftplan --app-version ${version} --vendor Liftplan"/>
      <arg line="--main-jar liftplan.jar --main-class org.liftplan.app.Main"/>
      <arg value="--java-options"/>
      <arg value="${java.options}--enable-native-access=ALL-UNNAMED"/>
      <arg line="--linux-shortcut --linux-menu-group Office --linux-app-category science"/>
      <arg value="--description"/>
      <arg value="Prices a cluster's real history on Google Cloud and Databricks"/>
      <!-- JavaFX loads these at run time, so jpackage does not see them. -->
      <arg value="--linux-package-deps"/>
      <arg value="libgtk-3-0 | libgtk-3-0t64, libxtst6, libpangoft2-1.0-0, fonts-dejavu-core"/>
      <arg value="--add-launcher"/>
      <arg value="liftplan-cli=${basedir}/jpackage/cli.properties"/>
      <arg value="--icon"/>
      <arg file="${root}/app/src/main/resources/org/liftplan/app/ui/kit/liftplan.png"/>
      <arg value="--license-file"/>
      <arg file="${root}/LICENSE"/>
      <arg value="--input"/>
      <arg file="${input}"/>
      <arg value="--runtime-image"/>
      <arg file="${runtime}"/>
      <arg value="--dest"/>
      <arg file="${out}"/>
    </exec>
  </target>
</project>
