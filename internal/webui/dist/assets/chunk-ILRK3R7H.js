function r(e){return!e.study}var t=[[0,-1],[1,-1],[1,0],[1,1],[0,1],[-1,1],[-1,0],[-1,-1]];function l(e){return t[e&7]??t[0]}function n(e){return e+4&7}export{r as a,l as b,n as c};
