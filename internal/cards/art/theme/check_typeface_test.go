package theme

import (
	"strings"
	"testing"
)

func TestANameIsLetteredOrFailsACheck(t *testing.T) {
	for _, name := range []string{"Cœur", "Rose\u0301", "Żółć", "Yeşil", "Đỏ", "Weiß", "ÿ"} {
		if f := load(t, changed("Blue", name)+"[notes.cross]\nname = '"+name+"'").checkTypeface(); !f.OK {
			t.Errorf("%s: %s", name, f.Detail)
		}
	}
	for _, file := range []string{changed("Blue", "Blue 青"), plain + "[notes.cross]\nname = 'Blue 青'"} {
		if f := load(t, file).checkTypeface(); f.OK || !strings.Contains(f.Detail, `'青' in "Blue 青"`) {
			t.Errorf("got %+v", f)
		}
	}
}
