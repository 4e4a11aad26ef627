function a({rounds:s}){return s.at(-1)?.boards??[]}function r({points:s}){return s.length===0}export{a,r as b};
