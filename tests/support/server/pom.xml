<?xml version="1.0" encoding="UTF-8"?>
<!-- Names the jars of the Neo4j that the tests start. Neo4j is GPL: it is fetched as a tool, and never shipped. -->
<project>
  <modelVersion>4.0.0</modelVersion>
  <groupId>moot</groupId>
  <artifactId>test-server</artifactId>
  <version>1</version>
  <packaging>pom</packaging>
  <dependencies>
    <dependency>
      <groupId>org.neo4j</groupId>
      <artifactId>neo4j</artifactId>
      <version>5.26.30</version>
    </dependency>
  </dependencies>
</project>
