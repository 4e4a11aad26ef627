import{U as n}from"/assets/chunk-VVQ45RHU.js";var t=()=>import("/assets/OwnBoard-WKW4F6JV.js"),l=async()=>null;function p(o){let{module:r}=n(o?t:l);return o?r:null}export{p as a};
