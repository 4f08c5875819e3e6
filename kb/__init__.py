"""The discussion graph: one store interface, with SQLite and Neo4j behind it."""
