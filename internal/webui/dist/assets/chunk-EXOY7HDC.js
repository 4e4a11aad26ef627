function r(e){return!e.study}var t=[[0,-1],[1,-1],[1,0],[1,1],[0,1],[-1,1],[-1,0],[-1,-1]];function n(e){return t[e&7]??t[0]}function l(e){return e+4&7}export{r as a,n as b,l as c};
