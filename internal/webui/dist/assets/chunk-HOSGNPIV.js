function o(e,r){return[...new Set([...e,r])].sort((n,t)=>n-t)}export{o as a};
