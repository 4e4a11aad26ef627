import{U as n}from"/assets/chunk-RPU65GI5.js";var t=()=>import("/assets/OwnBoard-OTP6L257.js"),l=async()=>null;function p(o){let{module:r}=n(o?t:l);return o?r:null}export{p as a};
