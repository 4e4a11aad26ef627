import{f as e}from"/assets/chunk-VVQ45RHU.js";function t(){e(()=>{document.getElementById(location.hash.slice(1))?.scrollIntoView()},[])}export{t as a};
