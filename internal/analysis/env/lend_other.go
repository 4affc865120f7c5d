//go:build !linux

package env

import "io"

type lender struct{}

func lenderOf(io.Writer) *lender  { return nil }
func (*lender) lend([]byte) error { return nil }
func (*lender) allRead() bool     { return true }
