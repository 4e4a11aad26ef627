import{U as n}from"/assets/chunk-D4PDMAKR.js";var t=()=>import("/assets/OwnBoard-U25XT5RT.js"),l=async()=>null;function p(o){let{module:r}=n(o?t:l);return o?r:null}export{p as a};
