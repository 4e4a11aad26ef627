import{f as e}from"/assets/chunk-C6S5UPKG.js";function t(){e(()=>{document.getElementById(location.hash.slice(1))?.scrollIntoView()},[])}export{t as a};
