<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.keymaze</groupId>
    <artifactId>keymaze-parent</artifactId>
    <version>3.0.0</version>
  </parent>

  <artifactId>keymaze-solvers-bfs</artifactId>
  <description>Breadth-first and 0-1 breadth-first solvers.</description>

  <properties>
    <keymaze.maps>400</keymaze.maps>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.keymaze</groupId>
      <artifactId>keymaze-core</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.keymaze</groupId>
      <artifactId>keymaze-testkit</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
