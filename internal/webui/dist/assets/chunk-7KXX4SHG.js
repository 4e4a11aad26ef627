import{U as n}from"/assets/chunk-6SDSHTIP.js";var t=()=>import("/assets/OwnBoard-FNZO6UT6.js"),l=async()=>null;function p(o){let{module:r}=n(o?t:l);return o?r:null}export{p as a};
