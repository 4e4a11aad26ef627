import{f as e}from"/assets/chunk-Z4TZIK6C.js";function t(){e(()=>{document.getElementById(location.hash.slice(1))?.scrollIntoView()},[])}export{t as a};
