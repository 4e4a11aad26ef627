import{U as n}from"/assets/chunk-C6S5UPKG.js";var t=()=>import("/assets/OwnBoard-YDCMWK7W.js"),l=async()=>null;function p(o){let{module:r}=n(o?t:l);return o?r:null}export{p as a};
