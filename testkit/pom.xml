<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.keymaze</groupId>
    <artifactId>keymaze-parent</artifactId>
    <version>3.0.0</version>
  </parent>

  <artifactId>keymaze-testkit</artifactId>
  <description>A naive oracle, random maps and contract tests for solvers and heuristics.</description>

  <properties>
    <keymaze.maps>400</keymaze.maps>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.keymaze</groupId>
      <artifactId>keymaze-core</artifactId>
    </dependency>
    <dependency>
      <groupId>com.google.guava</groupId>
      <artifactId>guava</artifactId>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <scope>compile</scope>
    </dependency>
  </dependencies>
</project>
