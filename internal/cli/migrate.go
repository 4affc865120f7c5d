package cli

type migrateCmd struct{}
