// Package proof holds only tests. They run the real executable, kill it, freeze
// it and take its database away, and check that no acknowledged move is lost or
// made twice. They need Unix; docs/server.md says how to give them PostgreSQL and nginx.
package proof
