import{U as n}from"/assets/chunk-WOJARISY.js";var t=()=>import("/assets/OwnBoard-HT5HKFEX.js"),l=async()=>null;function p(o){let{module:r}=n(o?t:l);return o?r:null}export{p as a};
