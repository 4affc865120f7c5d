//go:build !unix

package load

import "errors"

var errNoFreeze = errors.New("this system cannot freeze a process")

func (*process) freeze() error { return errNoFreeze }

func (*process) resume() error { return errNoFreeze }
