<?xml version="1.0" encoding="UTF-8"?>
<!-- Only the formatter: `mvn spotless:apply` here formats the harness and every adapter. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>conformance</groupId>
  <artifactId>format</artifactId>
  <version>0</version>
  <packaging>pom</packaging>

  <build>
    <directory>../../build/environments/spotless</directory>
    <plugins>
      <plugin>
        <groupId>com.diffplug.spotless</groupId>
        <artifactId>spotless-maven-plugin</artifactId>
        <version>3.11.0</version>
        <configuration>
          <java>
            <includes>
              <include>*/*.java</include>
            </includes>
            <googleJavaFormat>
              <!-- The last release that runs on Java 17. -->
              <version>1.28.0</version>
            </googleJavaFormat>
          </java>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
