package play

import (
	"slices"
	"strings"
)

// A verb may be any word, such as "trump" or "mode", so only these are put into the past tense.
var (
	regular = strings.Fields(`accept add announce answer ask attack bank block borrow call capture challenge change check claim collect
		cover declare decline defend discard double doubt draft end exchange extend finish fold follow guess join knock meld move name offer
		open order park pass peek pick place play predict raise ransom refuse remove replace reserve return reveal save score select
		show stack start stay store trade turn use vote wait`)
	irregular = map[string]string{
		"bet": "bet", "bid": "bid", "build": "built", "buy": "bought", "choose": "chose", "cut": "cut", "deal": "dealt", "draw": "drew",
		"drop": "dropped", "flip": "flipped", "give": "gave", "go": "went", "hit": "hit", "hold": "held", "keep": "kept", "lay": "laid",
		"lead": "led", "put": "put", "say": "said", "sell": "sold", "send": "sent", "set": "set", "skip": "skipped", "spend": "spent",
		"split": "split", "stand": "stood", "steal": "stole", "stick": "stuck", "stop": "stopped", "swap": "swapped", "take": "took",
		"throw": "threw", "bury": "buried", "pay": "paid", "begin": "began", "rise": "rose", "out": "went out",
	}
)

// past returns a verb such as "lay off" in the past tense, if it is known to be a verb.
func past(verb string) (string, bool) {
	first, _, _ := strings.Cut(verb, " ")
	switch rest := verb[len(first):]; {
	case irregular[first] != "":
		return irregular[first] + rest, true
	case slices.Contains(regular, first):
		return strings.TrimSuffix(first, "e") + "ed" + rest, true
	}
	return "", false
}
