function e(r){return`var(--seam-${r%6})`}function t(r){return String.fromCharCode(65+r)}export{e as a,t as b};
