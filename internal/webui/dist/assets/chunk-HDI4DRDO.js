import{U as n}from"/assets/chunk-Z4TZIK6C.js";var t=()=>import("/assets/OwnBoard-DIKFT5RF.js"),l=async()=>null;function p(o){let{module:r}=n(o?t:l);return o?r:null}export{p as a};
