import{f as e}from"/assets/chunk-RPU65GI5.js";function t(){e(()=>{document.getElementById(location.hash.slice(1))?.scrollIntoView()},[])}export{t as a};
