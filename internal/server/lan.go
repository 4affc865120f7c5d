package server

import (
	"cmp"
	"errors"
	"net"
	"net/netip"
	"slices"
	"strings"
)

// virtualInterfaces are the usual names of links that a phone cannot reach.
var virtualInterfaces = []string{"docker", "br-", "veth", "virbr", "vbox", "vmnet", "vmware", "virtualbox", "bridge", "tun", "utun", "wg", "tailscale"}

type link struct {
	name string
	addr netip.Addr
}

// LANAddresses returns this machine's IPv4 addresses, with the one that other
// devices on its network are likeliest to reach first.
func LANAddresses() ([]netip.Addr, error) {
	interfaces, err := net.Interfaces()
	if err != nil {
		return nil, err
	}
	var links []link
	for _, i := range interfaces {
		addrs, _ := i.Addrs()
		for _, a := range addrs {
			if prefix, err := netip.ParsePrefix(a.String()); err == nil && i.Flags&net.FlagRunning != 0 {
				links = append(links, link{i.Name, prefix.Addr()})
			}
		}
	}
	ranked := rankLinks(links)
	if len(ranked) == 0 {
		return nil, errors.New("this machine is not on a network")
	}
	return ranked, nil
}

func rankLinks(links []link) []netip.Addr {
	slices.SortStableFunc(links, func(a, b link) int { return cmp.Compare(a.doubt(), b.doubt()) })
	var ranked []netip.Addr
	for _, l := range links {
		if l.addr.Is4() && l.addr.IsGlobalUnicast() {
			ranked = append(ranked, l.addr)
		}
	}
	return ranked
}

func (l link) doubt() int {
	name := strings.ToLower(l.name)
	switch {
	case slices.ContainsFunc(virtualInterfaces, func(v string) bool { return strings.HasPrefix(name, v) }):
		return 2
	case !l.addr.IsPrivate():
		return 1
	}
	return 0
}
