<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.keymaze</groupId>
    <artifactId>keymaze-parent</artifactId>
    <version>3.0.0</version>
  </parent>

  <artifactId>keymaze-lab</artifactId>
  <description>Comparing solvers, generating maps and checking levels.</description>

  <properties>
    <tests.left.out>**/browser/*.java</tests.left.out>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.keymaze</groupId>
      <artifactId>keymaze-core</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.keymaze</groupId>
      <artifactId>keymaze-graph</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.keymaze</groupId>
      <artifactId>keymaze-io</artifactId>
    </dependency>
    <dependency>
      <groupId>com.google.guava</groupId>
      <artifactId>guava</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-csv</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.keymaze</groupId>
      <artifactId>keymaze-testkit</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.keymaze</groupId>
      <artifactId>keymaze-solvers-bfs</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.keymaze</groupId>
      <artifactId>keymaze-solvers-astar</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <testExcludes>
            <testExclude>${tests.left.out}</testExclude>
          </testExcludes>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <!-- Their classes may be left over from a build with the profile. -->
          <excludes>
            <exclude>${tests.left.out}</exclude>
          </excludes>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- Tests the comparison page in the chromedriver and the firefox-esr on the PATH. -->
    <profile>
      <id>browser</id>
      <properties>
        <tests.left.out>none</tests.left.out>
      </properties>
      <dependencies>
        <dependency>
          <groupId>tools.jackson.core</groupId>
          <artifactId>jackson-databind</artifactId>
          <version>3.3.0</version>
          <scope>test</scope>
        </dependency>
        <dependency>
          <groupId>org.awaitility</groupId>
          <artifactId>awaitility</artifactId>
          <version>4.3.0</version>
          <scope>test</scope>
        </dependency>
      </dependencies>
    </profile>
  </profiles>
</project>
