import{n as o}from"/assets/chunk-RPU65GI5.js";var r=9,c=o(!1),l=o(null),t=o("mouse");function p({pointerType:e}){t.value=e==="touch"?"touch":"mouse"}export{r as a,c as b,l as c,t as d,p as e};
