package cli

type backupCmd struct{}
