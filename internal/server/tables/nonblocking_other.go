//go:build !unix

package tables

import "net"

// eagerWriter writes nothing here, so every message goes through the backlog.
func eagerWriter(net.Conn) func([]byte) int { return func([]byte) int { return 0 } }
