package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/alecthomas/kong"
)

// databaseOrDefault returns the database that --db names, or else the file in
// the user's data folder.
func databaseOrDefault(flag string) (string, error) {
	if strings.HasPrefix(flag, "~/") { // no shell expands it in --db=~/… or a unit file
		return kong.ExpandPath(flag), nil
	}
	if flag != "" {
		return flag, nil
	}
	folder, err := dataFolder()
	if err != nil {
		return "", fmt.Errorf("no data folder (%w): name a file with --db", err)
	}
	return filepath.Join(folder, "baize", "baize.db"), nil
}

func dataFolder() (string, error) {
	if folder := os.Getenv("XDG_DATA_HOME"); filepath.IsAbs(folder) {
		return folder, nil
	}
	switch runtime.GOOS {
	case "windows":
		return os.UserCacheDir() // %LocalAppData%, which unlike %AppData% does not roam
	case "darwin":
		return os.UserConfigDir() // Application Support
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, ".local", "share"), err
}
