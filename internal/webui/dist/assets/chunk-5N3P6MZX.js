var r=[[0,-1],[1,-1],[1,0],[1,1],[0,1],[-1,1],[-1,0],[-1,-1]];function t(e){return r[e&7]??r[0]}function n(e){return e+4&7}export{t as a,n as b};
