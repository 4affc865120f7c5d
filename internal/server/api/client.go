package api

import (
	"context"
	"net/http"
	"net/netip"
)

type clientKey struct{}

// WithClient records who really sent a request that came through a trusted proxy.
func WithClient(r *http.Request, client netip.Addr) *http.Request {
	return r.WithContext(context.WithValue(r.Context(), clientKey{}, client))
}

// ClientAddr returns the address of a request's sender, looking through trusted proxies.
func ClientAddr(r *http.Request) netip.Addr {
	if client, ok := r.Context().Value(clientKey{}).(netip.Addr); ok {
		return client
	}
	peer, _ := netip.ParseAddrPort(r.RemoteAddr)
	return peer.Addr().Unmap().WithZone("")
}

// Household returns the key under which a request counts against per-address
// limits. An IPv6 subscriber has a whole /64 to choose from, so that is one key.
func Household(r *http.Request) netip.Addr { return HouseholdOf(ClientAddr(r)) }

// HouseholdOf is [Household] for an address.
func HouseholdOf(client netip.Addr) netip.Addr {
	if client.Is6() {
		return netip.PrefixFrom(client, 64).Masked().Addr()
	}
	return client
}
