package text

import "testing"

func TestANameStaysTextInASpreadsheet(t *testing.T) {
	for _, name := range []string{"007", "1-2", "1e5", "12:30", "(5)", "$3", "50%", "１２", "Mar 1", "sept-2", "TRUE", "#N/A", "=1+1", "+44", "-x", "@SUM(A1)", " =1", "＝1"} {
		if got := Cell(name); got != "'"+name {
			t.Errorf("%q became %q", name, got)
		}
	}
	for name, want := range map[string]string{"Zoë": "Zoë", "美咲": "美咲", "Player 2": "Player 2", "May": "May", "Trudy": "Trudy", "": "", "a;=1": "a;'=1"} {
		if got := Cell(name); got != want {
			t.Errorf("%q became %q, want %q", name, got, want)
		}
	}
}
