function e(n,m,r){return Math.max(m,Math.min(n,r))}export{e as a};
