<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.liftplan</groupId>
    <artifactId>liftplan</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>liftplan-installer</artifactId>
  <description>The packages with Java inside, built with the installer profile.</description>
  <packaging>pom</packaging>

  <profiles>
    <profile>
      <id>installer</id>
      <dependencies>
        <dependency>
          <groupId>org.liftplan</groupId>
          <artifactId>liftplan-app</artifactId>
        </dependency>
      </dependencies>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-antrun-plugin</artifactId>
            <version>3.1.0</version>
            <executions>
              <execution>
                <phase>package</phase>
                <goals>
                  <goal>run</goal>
                </goals>
                <configuration>
                  <target>
                    <pathconvert property="jars" refid="maven.runtime.classpath"/>
                    <ant dir="${project.basedir}/src/main" inheritAll="false">
                      <property name="root" value="${project.basedir}/.."/>
                      <property name="out" value="${project.build.directory}"/>
                      <property name="jars" value="${jars}"/>
                      <property name="version" value="${project.version}"/>
                    </ant>
                  </target>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
