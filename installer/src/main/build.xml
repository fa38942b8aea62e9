<?xml version="1.0" encoding="UTF-8"?>
<!-- Packs the jars with a Java runtime of only the modules that they need, in the format of the system that runs this. -->
<project name="installer" default="package">
  <property name="modules" value="java.base,java.desktop,java.logging,java.management,java.naming,java.scripting,java.sql,java.xml.crypto,jdk.accessibility,jdk.charsets,jdk.crypto.ec,jdk.jfr,jdk.localedata,jdk.net,jdk.security.auth,jdk.unsupported"/>
  <property name="work" location="${out}/work"/>
  <property name="app" location="${work}/app"/>
  <property name="runtime" location="${work}/runtime"/>
  <property name="icons" location="${work}/icons"/>

  <condition property="on.linux"><os name="Linux"/></condition>
  <condition property="on.windows"><os family="windows"/></condition>
  <condition property="on.mac"><os family="mac"/></condition>
  <condition property="arch" value="arm64" else="x64"><os arch="aarch64"/></condition>

  <macrodef name="jdk">
    <attribute name="tool"/>
    <element name="arguments" implicit="true"/>
    <sequential>
      <exec executable="${java.home}/bin/@{tool}" failonerror="true"><arguments/></exec>
    </sequential>
  </macrodef>

  <!-- Sets a property to the options in the file of that name, each with a space after it. -->
  <macrodef name="load-options">
    <attribute name="name"/>
    <sequential>
      <loadfile property="@{name}" srcFile="${root}/config/@{name}">
        <filterchain>
          <linecontainsregexp><regexp pattern="^-"/></linecontainsregexp>
          <tokenfilter delimOutput=" "/>
        </filterchain>
      </loadfile>
    </sequential>
  </macrodef>

  <!-- Leaves the package, named as those of the other systems are, in the build folder. -->
  <macrodef name="jpackage">
    <attribute name="type"/>
    <attribute name="system"/>
    <attribute name="icon"/>
    <attribute name="version"/>
    <element name="options" implicit="true"/>
    <sequential>
      <load-options name="java.options"/>
      <load-options name="window.options"/>
      <concat destfile="${work}/cli.properties">
        <file file="${basedir}/jpackage/cli.properties"/>
        <string value="java-options=${java.options}--enable-native-access=ALL-UNNAMED"/>
      </concat>
      <!-- The JDK's own class archive. Liftplan's would have to be made where it is installed. -->
      <exec executable="${runtime}/bin/java" failonerror="true" outputproperty="ignored">
        <arg value="-Xshare:dump"/>
      </exec>
      <jdk tool="jpackage">
        <arg line="--type @{type} --name Liftplan --vendor Liftplan --app-version @{version}"/>
        <arg line="--main-jar liftplan.jar --main-class org.liftplan.app.Main"/>
        <arg value="--description"/><arg value="Liftplan"/>
        <arg value="--java-options"/><arg value="${java.options}${window.options}--enable-native-access=ALL-UNNAMED"/>
        <arg value="--add-launcher"/><arg value="liftplan-cli=${work}/cli.properties"/>
        <arg value="--icon"/><arg file="${icons}/@{icon}"/>
        <arg value="--input"/><arg file="${app}"/>
        <arg value="--runtime-image"/><arg file="${runtime}"/>
        <arg value="--dest"/><arg file="${work}"/>
        <options/>
      </jdk>
      <move file="${work}/Liftplan-@{version}.@{type}" tofile="${out}/liftplan-${version}-@{system}-${arch}.@{type}"/>
    </sequential>
  </macrodef>

  <target name="package" depends="app,runtime,notices,icons,linux,windows,mac"/>

  <target name="clean">
    <delete dir="${work}" removeNotFollowedSymlinks="true"/>
    <mkdir dir="${out}"/>
    <delete><fileset dir="${out}" includes="liftplan*.deb liftplan*.tar.gz liftplan*.msi liftplan*.dmg"/></delete>
  </target>

  <!-- The jars come from Maven's class path: app/target/lib can still hold those of an earlier build. -->
  <target name="app" depends="clean">
    <copy todir="${app}/lib" flatten="true">
      <restrict><path path="${jars}"/><name name="*.jar"/></restrict>
    </copy>
    <move file="${app}/lib/liftplan.jar" todir="${app}"/>
    <pathconvert property="banned" setonempty="false" pathsep=", ">
      <fileset dir="${app}/lib"
               includes="*junit* *opentest4j* *assertj* *hamcrest* *mockito* *jqwik* *archunit* *testfx* *monocle* *jacoco* *jmh* *benchmark* *-tests.jar"/>
      <flattenmapper/>
    </pathconvert>
    <fail if="banned" message="Test and benchmark libraries must not be packaged: ${banned}. Give them the scope test."/>
    <copy todir="${app}"><fileset dir="${root}" includes="LICENSE NOTICE"/></copy>
  </target>

  <target name="runtime" depends="clean">
    <jdk tool="jlink">
      <arg line="--add-modules ${modules} --strip-java-debug-attributes --no-header-files --no-man-pages --output"/>
      <arg file="${runtime}"/>
    </jdk>
  </target>

  <target name="notices" depends="app,runtime">
    <jdk tool="java">
      <arg file="tools/ThirdPartyNotices.java"/><arg file="legal"/><arg file="${app}"/><arg file="${runtime}"/>
    </jdk>
  </target>

  <target name="icons" depends="clean">
    <jdk tool="java">
      <arg value="-Djava.awt.headless=true"/><arg file="tools/IconFiles.java"/><arg file="${icons}"/>
    </jdk>
  </target>

  <target name="linux" if="on.linux">
    <exec executable="sh" failonerror="true">
      <arg file="linux/pack"/><arg file="${root}"/><arg file="${out}"/><arg value="${version}"/><arg value="${arch}"/>
      <arg file="${java.home}"/>
    </exec>
  </target>

  <target name="windows" if="on.windows">
    <jpackage type="msi" system="windows" icon="liftplan.ico" version="${version}">
      <!-- Windows knows a release as an upgrade by this id. Never change it. -->
      <arg line="--win-upgrade-uuid 266ca154-763c-4c34-a914-3a3da6bd6852"/>
      <arg line="--win-menu --win-menu-group Liftplan --win-per-user-install"/>
      <!-- The default, %LOCALAPPDATA%\Liftplan, is the data folder, and removing or upgrading empties this one. -->
      <arg value="--install-dir"/><arg value="Programs\Liftplan"/>
    </jpackage>
  </target>

  <target name="mac" if="on.mac">
    <!-- jpackage refuses a bundle version that starts with 0. Liftplan itself still reports the real one. -->
    <condition property="bundle.version" value="1.0.0" else="${version}">
      <matches string="${version}" pattern="^0\."/>
    </condition>
    <jpackage type="dmg" system="macos" icon="liftplan.icns" version="${bundle.version}">
      <arg line="--mac-package-identifier org.liftplan.app --mac-app-category business"/>
    </jpackage>
  </target>
</project>
