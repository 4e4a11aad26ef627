import{$ as vt,C as at,D as j,E as Oe,F as lt,G as ct,H as I,I as Fe,J as mt,K as dt,L as g,M as k,N as J,O as D,P as Z,Q as Ce,R as ht,S as ut,T as ft,U as E,V as N,W as z,X as pt,Y as $,Z as X,_ as Y,a as je,aa as yt,b as Je,ba as gt,c as Ze,ca as wt,d as $e,da as Pe,e as Xe,ea as bt,f as Ye,fa as xt,ga as St,h as x,ha as Ot,i as K,ia as Ft,j as L,k as v,l as T,m as S,n as et,o as tt,p as rt,q as ot,r as V,s as F,t as Me,u as M,v as Ae,w as nt,x as Q,y as it,z as st}from"/assets/chunk-7W5KDJNQ.js";import{a as Mt,b as At}from"/assets/chunk-Y2PRYSSV.js";import{a as Se,b as O,c as Qe}from"/assets/chunk-VI6YRPH4.js";import{a as Ne}from"/assets/chunk-N6RJ4GJF.js";import{a as ze,b as _e}from"/assets/chunk-TWVAC4JY.js";import{a as Ue}from"/assets/chunk-YH6HICMH.js";import"/assets/chunk-5KBOCBEG.js";import"/assets/chunk-WEG5BIIO.js";import"/assets/chunk-WPOSVRX7.js";import{a as H,b as He,e as Ke}from"/assets/chunk-B32XI3QH.js";import{b as xe}from"/assets/chunk-EXOY7HDC.js";import{a as We}from"/assets/chunk-QNKCTSQ5.js";import"/assets/chunk-4NWCWWEP.js";import{d as qe}from"/assets/chunk-F3Z6NX5R.js";import"/assets/chunk-T57V533V.js";import{R as be,e as Ve,f as P,h as W,i as we,p as De}from"/assets/chunk-D4PDMAKR.js";var ke=new Map;function Ct({width:i,height:e,next:t}){let r={width:i,height:e,next:t},o=JSON.stringify(r),n=ke.get(o)??ar(r).then(qe);return ke.set(o,n),n.catch(()=>ke.delete(o)),n}async function ar(i){let e=new Worker("/assets/fitter-13850f15cf.js");return new Promise((t,r)=>{e.onmessage=({data:o})=>t(o),e.onerror=()=>r(new Error("the shape's worker failed")),e.postMessage(i)}).finally(()=>e.terminate())}function lr({arrows:[i,e]}){return(i.head.x-i.tail.x)*(e.head.x-e.tail.x)+(i.head.y-i.tail.y)*(e.head.y-e.tail.y)<0}function Le({width:i,height:e,seams:t}){let r=t.filter(lr),o=({arrows:[{tail:n,head:s}]})=>n.y===s.y;return r.length>0?r.every(o):e>i}function Pt(i,e){return Le(e)?(t,r)=>i(1-r,t):i}var kt=104;function Lt({width:i,height:e}){let[t,r]=[Math.ceil(kt/i),Math.ceil(kt/e)];return{across:t,down:r,columns:t*i,rows:r*e}}function Et(i){let{across:e,down:t,columns:r,rows:o}=Lt(i),n=[],s=[],a=[],l=[];for(let d=0;d<=o;d++)for(let m=0;m<=r;m++){let h=i.at(m/r,d/o);n.push(...h),s.push(..._e(i.at,m/r,d/o,1e-4).front),a.push(m/e,d/t),l.push(...Ne(h))}let c=[];for(let d=0;d<i.width*i.height;d++)for(let m=0;m<e*t;m++){let h=d%i.width*e+m%e,u=(Math.floor(d/i.width)*t+Math.floor(m/e))*(r+1)+h,p=u+r+1;c.push(u,p,u+1,u+1,p,p+1)}return new M().setIndex(c).setAttribute("position",new F(n,3)).setAttribute("normal",new F(s,3)).setAttribute("uv",new F(a,2)).setAttribute("grain",new F(l,2))}function Tt(i,e){let{columns:t,rows:r}=Lt(e);return{columns:t,rows:r,points:Float64Array.from(i.getAttribute("position").array)}}function It(i,e,t){let r=i.index?.array??new Uint16Array,o=r.length/t;return Array.from(r.subarray(e*o,(e+1)*o))}var cr=new Me(new v,1),mr=new ot(new v(-.75,-.75,0),new v(.75,.75,1)),dr=.3,hr=Array.from({length:160},(i,e)=>new v().setFromSphericalCoords(1,Math.acos(1-(e+.5)/80),e*Math.PI*(3-Math.sqrt(5)))),ee=class{constructor(e,t,r){this.eyeAt=r;let o=e.getAttribute("position"),n=Array.from({length:o.count},(s,a)=>new v().fromBufferAttribute(o,a));this.tiles=t.map((s,a)=>{let l=It(e,a,t.length).flatMap(m=>n[m]??[]),c=Array.from({length:l.length/3},(m,h)=>new rt(...l.slice(3*h,3*h+3))),d=new Me().setFromPoints(l);return d.radius*=1.01,{frame:s,bounds:d,triangles:c}})}eyeAt;tiles;buried=new Map;pick(e,t,r){let o=[...this.piecesOn(e,t),...this.facesOn(e)].sort((a,l)=>a.distance-l.distance),n=o[0]?.cell??null;if(n===null||!r)return n;let s=n;for(let{cell:a}of o)this.miss(e,a)<Math.min(1,this.miss(e,s)-.02)&&this.isBuried(a)&&(s=a);return s}sees(e,t){let r=this.tiles[t]?.frame;if(!r)return!1;let o=new Ae(e).lookAt(r.centre);return Math.abs(o.direction.dot(r.front))>dr&&this.pick(o,[],!1)===t}vantage(e,t){let r=this.tiles[e]?.frame;if(!r)return;let o=n=>Math.abs(n.dot(r.front))+.3*n.dot(t)+.4*n.dot(r.centre);return[r.front,r.front.clone().negate(),...hr].sort((n,s)=>o(s)-o(n)).find(n=>this.sees(this.eyeAt(n),e))}isBuried(e){let t=this.tiles[e]?.frame;if(t&&!this.buried.has(e)){let r=o=>this.sees(t.centre.clone().addScaledVector(t.front,o),e);this.buried.set(e,!r(3)&&!r(-3))}return this.buried.get(e)??!1}miss(e,t){let r=this.tiles[t]?.frame;return r?e.distanceToPoint(r.centre)/r.radius:1/0}*facesOn(e){let t=new Ae(e.origin.clone().add({x:1e-7,y:3e-7,z:7e-7}),e.direction),r=new v;for(let[o,{bounds:n,triangles:s}]of this.tiles.entries())if(t.intersectsSphere(n))for(let{a,b:l,c}of s)t.intersectTriangle(a,l,c,!1,r)&&(yield{cell:o,distance:r.distanceTo(t.origin)})}*piecesOn(e,t){for(let[r,{art:o}]of t){let n=this.tiles[r]?.frame;if(!n||this.miss(e,r)>2)continue;let s=o?N.map(a=>Y(n,a,0)):[X(n).scale(new v(1,1,z))];for(let a of s){let l=e.clone().applyMatrix4(a.clone().invert()),c=o?l.intersectBox(mr,new v):l.intersectSphere(cr,new v);c&&(yield{cell:r,distance:c.applyMatrix4(a).distanceTo(e.origin)})}}}};function Bt(i){let e=ze(i.surface);return e&&Rt(i,{...e,at:Pt(e.at,i)})}function Gt(i,e){return Rt(i,{at:e,home:[0,0,1]})}function Rt(i,e){let t=ut(i,e);return Ee(i,t,$(t),Et(t))}function Ee(i,e,t,r){let o;return{layout:i,chart:e,frames:t,mesh:r,get picker(){return o??=new ee(r,t,n=>n.clone().setLength(at)),o}}}function Vt(i,e,t,r){let o=i.frames[r],n=I(i.chart,e,t);if(!o||!i.picker.sees(n.position,r))return null;let{x:s,y:a}=Fe(n,o.centre);return Math.max(Math.abs(s),Math.abs(a))>.98?null:{x:(1+s)/2*t.width,y:(1-a)/2*t.height}}function Dt(i,e,t,r){let o=i.frames[r];if(!o)return e;let n=new v(0,0,1).applyQuaternion(e.turn),s=o.front.clone().multiplyScalar(o.front.dot(n)<0?-1:1),a=new v(0,1,0);i.layout.ground!=="points"&&a.applyQuaternion(e.turn);let l={...e,turn:lt(i.picker.vantage(r,n)??s,a)};return ct(l,Fe(I(i.chart,l,t),o.centre).negate())}function Nt(i){let e=we(()=>JSON.stringify(i),[i]),t=we(()=>i.surface==="genus2"?"pending":Bt(i)??"none",[e]),[r,o]=Ve();return P(()=>{if(t!=="pending")return;let n=!0;return Ct(i).then(s=>n&&o({description:e,form:Gt(i,s)}),()=>n&&o({description:e,form:"none"})),()=>{n=!1}},[e]),r?.description===e?r.form:t}function B({columns:i,rows:e,points:t},r,o){let n=3*(i+1);return zt(zt(t,i,3,r),e,n,o)}function zt(i,e,t,r){let o=new Float64Array(i.length);for(let n=0;n<=e;n++){let s=e/2+r*(n-e/2),a=Math.min(Math.floor(s),e-1),l=s-a,[c,d,m]=[l*l*(3-2*l),l*(1-l)**2,l*l*(l-1)],[h,f]=[Math.min(a,1),Math.min(e-1-a,1)];for(let u=0;u<i.length;u+=t*(e+1))for(let p=u;p<u+t;p++){let y=p+a*t,w=i[y-h*t]??0,b=i[y]??0,A=i[y+t]??0,ge=i[y+(1+f)*t]??0;o[p+n*t]=b+c*(A-b)+d*(A-w)/(1+h)+m*(ge-b)/(1+f)}}return o}function te({columns:i,rows:e,points:t}){let r=3*(i+1);function o(n,s,a){let l=(t[n]??0)*(1-s)+(t[n+3]??0)*s,c=(t[n+r]??0)*(1-s)+(t[n+r+3]??0)*s;return l+(c-l)*a}return(n,s)=>{let a=Math.min(Math.floor(n*i),i-1),l=Math.min(Math.floor(s*e),e-1),c=l*r+3*a,d=n*i-a,m=s*e-l;return[o(c,d,m),o(c+1,d,m),o(c+2,d,m)]}}function _t({columns:i,rows:e,points:t},r){let o=3*(i+1),n=(s,a)=>(t[s+a]??0)-(t[s-a]??0);for(let s=0,a=0;s<=e;s++)for(let l=0;l<=i;l++,a+=3){let c=Math.min(Math.max(s,1),e-1)*o+3*Math.min(Math.max(l,1),i-1),d=n(c+1,o)*n(c+2,3)-n(c+2,o)*n(c+1,3),m=n(c+2,o)*n(c,3)-n(c,o)*n(c+2,3),h=n(c,o)*n(c+1,3)-n(c+1,o)*n(c,3),f=Math.sqrt(d*d+m*m+h*h)||1;r[a]=d/f,r[a+1]=m/f,r[a+2]=h/f}}var{smoothstep:Te}=x,re=.001,ur=["torus","klein"];function _(i){return Te(i,0,.4)}var oe=class{constructor(e,t){this.layout=e;this.shape=t;let{width:r,height:o}=e,{columns:n,rows:s}=t;this.turned=Le(e),this.centre=B(t,0,0);let a=this.curled(re,re),l=te({...t,points:a}),c=new v(...l(1,.5)).sub(new v(...l(0,.5))),d=new v(...l(.5,0)).sub(new v(...l(.5,1))),m=c.clone().cross(d);this.cellSize=Math.sqrt(m.length()/(r*o)),this.turned?c.crossVectors(d,m):d.crossVectors(m,c);let h=new T().makeBasis(c.normalize(),d.normalize(),m.normalize());this.attitude=new L().setFromRotationMatrix(h),this.squaring=a.map((f,u)=>{let p=Math.floor(u/3),y=(p%(n+1)/n-.5)*r,w=(.5-Math.floor(p/(n+1))/s)*o;return this.cellSize*(y*c.getComponent(u%3)+w*d.getComponent(u%3))-f})}layout;shape;attitude;cellSize;turned;centre;squaring;at(e){let t=ur.includes(this.layout.surface),r=Te(e,t?.4:0,1),o=Te(e,0,t?.6:1),n=this.curled(Math.max(r,re),Math.max(o,re)),{squaring:s}=this,a=1-_(e);for(let l=0;l<n.length;l++)n[l]=(n[l]??0)+a*(s[l]??0);return{...this.shape,points:n}}curled(e,t){let{shape:r,turned:o,centre:n}=this,s=o?B(r,0,e):B(r,e,0),a=o?B(r,t,e):B(r,e,t);for(let l=0;l<a.length;l++){let c=s[l]??0;a[l]=(c-(n[l]??0))/e+((a[l]??0)-c)/t}return a}};var qt=new L,fr=new L(0,0,1,0),ne=class{constructor(e){this.folded=e;this.bending=new oe(e.layout,Tt(e.mesh,e.chart)),this.mesh=e.mesh.clone()}folded;bending;mesh;formAt(e,t,r){let{folded:o,bending:n,mesh:s}=this;if(e===1)return o;let a=n.at(e),l=te(a),d=t.clone().multiply(r?fr:qt).multiply(n.attitude.clone().invert()).slerp(qt,x.smoothstep(e,0,1));Ut(a,new T().makeRotationFromQuaternion(d));let{outline:m,middle:h,radius:f}=ht(l);Ut(a,new T().makeTranslation(h.negate()).premultiply(pr(1/f)));let[u,p]=[s.getAttribute("position"),s.getAttribute("normal")];u.array.set(a.points),_t(a,p.array),u.needsUpdate=p.needsUpdate=!0;let y={...o.chart,at:l,outline:m},w=pt*n.cellSize,b=o.frames.map(A=>x.lerp(w,A.radius,_(e))/f);return Ee(o.layout,y,$(y,b),s)}};function pr(i){return new T().makeScale(i,i,i)}function Ut({points:i},e){let t=new v;for(let r=0;r<i.length;r+=3)t.fromArray(i,r).applyMatrix4(e).toArray(i,r)}var vr=`
  uniform float swell, lift;
  attribute float radius;
  varying vec3 vSeen, vNormal;

  void main() {
    vec4 seen = modelViewMatrix * vec4(position + normal * radius * swell, 1.0);
    vSeen = seen.xyz;
    vNormal = normalMatrix * normal;
    gl_Position = projectionMatrix * lifted(seen, lift);
  }
`,yr=`
  uniform vec3 colour;
  uniform float opacity;
  varying vec3 vSeen, vNormal;

  void main() {
    vec3 normal = normalize(vNormal);
    float facing = clamp(dot(normal, -normalize(vSeen)), 0.0, 1.0);
    #if defined(PLAIN)
      gl_FragColor = vec4(colour, opacity);
    #elif defined(GLOW)
      gl_FragColor = vec4(colour, opacity * pow(facing, 5.0));
    #elif defined(SHINING)
      gl_FragColor = vec4(mix(colour * vec3(0.9, 0.7, 0.4), colour + 0.25, facing * facing), opacity);
    #else
      gl_FragColor = vec4(lit(colour, normal, vSeen, 0.72, 1.0), opacity);
    #endif
  }
`;function G(i,e,t,r,o){let{colour:n,opacity:s=1,swell:a=1,lift:l={value:0}}=t;return J(e,k(i,{uniforms:{colour:{value:n},opacity:{value:s},swell:{value:a},lift:l},vertexShader:vr,fragmentShader:yr,...o}),r)}var gr=120;function Ie(i,[e,t],[r,o]){let n=Math.max(Math.abs(r-e)/i.width,Math.abs(o-t)/i.height),s=Math.max(4,Math.ceil(n*gr));return Array.from({length:s+1},(a,l)=>E(i,x.lerp(e,r,l/s),x.lerp(t,o,l/s)))}function wr(i,{cell:e,from:t,to:r}){let[o,n]=ft(i,e),s=a=>{if(a===null)return[];let[l,c]=xe(a);return Ie(i,[o,n],[o+l/2,n+c/2]).slice(1)};return[...s(t).reverse(),E(i,o,n),...s(r)]}var Ht=1e-4;function Kt(i,e){let t=[];for(let r of e.map(o=>wr(i,o))){let[o,n]=[t.at(-1),r[0]];o&&n&&(o.at(-1)?.distanceTo(n)??0)<Ht?o.push(...r.slice(1)):t.push(r)}return t}function Qt(i,e,t){let[r,o]=[i[0],i.at(-1)];if(!r||!o)return i;let n=i.findIndex(a=>a.distanceTo(r)>=e),s=i.findLastIndex(a=>a.distanceTo(o)>=t);return i.slice(n,s+1)}function R({tail:i,head:e,side:t},r,o=0){let[n,s]=xe(t);return[x.lerp(i.x,e.x,r)-n*o,x.lerp(i.y,e.y,r)-s*o]}function jt(i,{arrows:e}){let[t,r]=[ie(i,e[0]),ie(i,e[1])];return t.every((o,n)=>o.distanceTo(r[n]??o)<Ht)?[t]:[t,r]}function ie(i,e){return Ie(i,R(e,0),R(e,1))}function Wt(i,e,t,r){let o=E(i,...e(0)),n=0;for(let s=r/2;s>r/4096;s/=2)E(i,...e(n+s)).distanceTo(o)<t&&(n+=s);return n}var br=5;function Jt(i,e,t,r){return e.arrows.flatMap(o=>{let n=Math.hypot(o.head.x-o.tail.x,o.head.y-o.tail.y),s=n<br?[.5]:[.3,.75].map(a=>Math.round(a*n)/n);return s.flatMap(a=>{let l=Wt(i,d=>R(e.arrows[0],a-d),r,.4/s.length/t),c=Wt(i,d=>R(o,a,d),.85*r,1);return Array.from({length:t},(d,m)=>{let h=a+(m+1-t/2)*l;return Ie(i,R(o,h),R(o,h-l,c))})})})}function se({width:i,height:e,seams:t}){return[{side:0,tail:{x:0,y:0},head:{x:i,y:0}},{side:2,tail:{x:i,y:0},head:{x:i,y:e}},{side:4,tail:{x:0,y:e},head:{x:i,y:e}},{side:6,tail:{x:0,y:0},head:{x:0,y:e}}].filter(({side:o})=>!t.some(({arrows:n})=>n.some(s=>s.side===o)))}var C=8,xr=Array.from({length:C},(i,e)=>{let t=2*Math.PI*e/C;return{cos:Math.cos(t),sin:Math.sin(t),toNext:(e+1)%C-e}}),Be=[.5,1,Math.PI/2];function ae(i){let e=i.filter(({curve:u})=>u.length>0),t=e.reduce((u,{curve:p})=>u+p.length+2*Be.length,0),r=new Float32Array(3*C*t),o=new Float32Array(3*C*t),n=new Float32Array(C*t),s=new Uint32Array(6*C*(t-e.length)),[a,l,c,d]=[new v,new v,new v,new v],m=0,h=0;function f(u,p,y,w){let[b,A]=[Math.cos(y),Math.sin(y)];for(let{cos:ge,sin:sr,toNext:Re}of xr)d.copy(a).multiplyScalar(A).addScaledVector(l,b*ge).addScaledVector(c,b*sr),d.toArray(o,3*m),u.toArray(r,3*m),n[m]=p,w&&(s[h]=s[h+3]=m-C,s[h+1]=m+Re-C,s[h+2]=s[h+4]=m+Re,s[h+5]=m,h+=6),m++}for(let{curve:u,radius:p}of e){let y=m;l.set(.31,.57,.76);for(let[w,b]of u.entries()){if(a.subVectors(u[w+1]??b,u[w-1]??b),a.lengthSq()===0&&a.set(1,0,0),a.normalize(),c.crossVectors(a,l.projectOnPlane(a).normalize()),w===0)for(let A of Be.toReversed())f(b,p,-A,m>y);if(f(b,p,0,!0),w===u.length-1)for(let A of Be)f(b,p,A,!0)}}return new M().setIndex(new V(s,1)).setAttribute("position",new V(r,3)).setAttribute("normal",new V(o,3)).setAttribute("radius",new V(n,1))}var Zt=.0075,Mr=.045,Ar=[.66,.84,.73];function Or({chart:i,layout:e},t){let r=e.seams.map((s,a)=>[...jt(i,s).map(l=>({curve:l,radius:Zt})),...Jt(i,s,a+1,Mr).map(l=>({curve:l,radius:.85*Zt}))]),o=se(e).map(s=>({curve:ie(i,s),radius:t?.006:.011})),n=e.cones.map(({x:s,y:a})=>({curve:[E(i,s,a)],radius:.019}));return[...r,o,n]}var le=class extends S{plain;cords;constructor(e,t){super(),this.plain=t.theme==="plain";let r=[...e.layout.seams.map((o,n)=>t.palette(`seam-${n%6}`)),this.plain?t.palette("board-line"):Ar,t.palette(this.plain?"board-line":"accent")];this.cords=r.map(o=>G(t,new M,{colour:o},g.solid)),this.add(...this.cords),this.reshape(e)}reshape(e){let t=Or(e,this.plain);for(let[r,o]of this.cords.entries())o.geometry.dispose(),o.geometry=ae(t[r]??[]),o.visible=!!t[r]?.length}};function $t(i,e,t){return e==="aimed"?H(i,"reach").filter(r=>He(r)===t):e==="reach"?Ke(H(i,e)):H(i,e)}var Fr={token:"mark-path",radius:.12,lift:.9,trim:0,opacity:1,behind:.3,glows:!0},Cr=[["last",{token:"mark-path",radius:.07,lift:.15,trim:.7,opacity:.9,behind:.25}],["reach",{token:"mark-reach",radius:.04,lift:.12,trim:0,opacity:.5,behind:0}],["hint",{token:"mark-hint",radius:.11,lift:.7,trim:.7,opacity:1,behind:.45}],["aimed",{token:"mark-route",radius:.12,lift:.7,trim:.5,opacity:1,behind:.45,glows:!0}],["check",{token:"mark-check",radius:.12,lift:.7,trim:.7,opacity:1,behind:.65,glows:!0}]],Pr=.05,ce=class extends S{constructor(t,r,o){super();this.style=r;this.pieceIn=o;let{token:n,opacity:s,behind:a,glows:l}=r,c={colour:t.palette(n),lift:this.lift,opacity:s},d={transparent:!0,depthWrite:!1,defines:{SHINING:!0}};if(this.passes=[G(t,this.geometry,c,g.cord,d)],a>0){let m={...d,depthFunc:$e};this.passes.push(G(t,this.geometry,{...c,opacity:a},g.hidden,m))}if(l&&t.theme==="moonlit"){let m={...c,swell:4.5,opacity:.45};this.passes.push(G(t,this.geometry,m,g.glow,{...d,defines:{GLOW:!0}}))}this.add(...this.passes),this.visible=!1}style;pieceIn;passes;geometry=new M;lift={value:0};shown=[];shownOn;show(t,r){if(r.length===this.shown.length&&r.every((m,h)=>m===this.shown[h])&&(t===this.shownOn||r.length===0))return;[this.shown,this.shownOn]=[r,t];let{chart:n,frames:s}=t,a=this.pieceIn(t);this.lift.value=this.style.lift*a;let l=this.style.radius*Math.max(a,Pr),c=m=>this.style.trim*(s[m?.cell??-1]?.radius??0),d=r.flatMap(m=>Kt(n,m).map((h,f,{length:u})=>Qt(h,f===0?c(m[0]):0,f===u-1?c(m.at(-1)):0)));this.geometry.dispose(),this.geometry=ae(d.map(m=>({curve:m,radius:l})));for(let m of this.passes)m.geometry=this.geometry;this.visible=r.length>0}},me=class extends S{paths;routes;constructor(e){super();let t=({frames:r})=>r.map(({radius:o})=>o);this.paths=new ce(e,Fr,r=>Math.max(...t(r))),this.routes=new Map(Cr.map(([r,o])=>[r,new ce(e,o,n=>vt(t(n)))])),this.add(this.paths,...this.routes.values())}show(e,{paths:t,movement:r},o){this.paths.show(e,t);for(let[n,s]of this.routes)s.show(e,$t(r,n,o))}};var de=192,q=108;function Xt(i,e){return`rgb(${i.palette(e.slice(2)).map(r=>Math.round(255*r)).join()})`}function kr(i,e,t){if(e.fill&&(i.fillStyle=Xt(t,e.fill)),"glyph"in e){i.font=`bold ${e.size}px ${t.glyphFont}`;let{actualBoundingBoxAscent:o,actualBoundingBoxDescent:n}=i.measureText(e.glyph);i.fillText(e.glyph,0,e.y+(o-n)/2);return}let r=new Path2D(e.path);e.fill&&i.fill(r),e.stroke&&(i.strokeStyle=Xt(t,e.stroke),i.lineWidth=e.strokeWidth??1,i.stroke(r))}var he=class{constructor(e){this.look=e}look;pictures={value:null};side={value:1};arts=[];slotOf(e){return this.arts.findIndex(({id:t})=>t===e.id)}stock(e){e.every(t=>this.slotOf(t)>=0)||(this.arts=[...new Map([...this.arts,...e].map(t=>[t.id,t])).values()],this.side.value=Math.ceil(Math.sqrt(this.arts.length)),this.pictures.value?.dispose(),this.pictures.value=Object.assign(new st(this.paint(this.side.value)),{flipY:!1,premultiplyAlpha:!0,anisotropy:4}))}paint(e){let t=document.createElement("canvas");t.width=t.height=e*de;let r=t.getContext("2d",{willReadFrequently:!0});if(!r)return t;r.lineCap=r.lineJoin="round",r.textAlign="center";let o=de/q;for(let[n,{layers:s}]of this.arts.entries()){let[a,l]=[n%e,Math.floor(n/e)];r.setTransform(o,0,0,o,(a+.5)*de,(l+.5)*de);for(let c of s)kr(r,c,this.look)}return t}};var U=50,Ge=4;function Yt({tile:i,layers:e}){return i?[i]:e.flatMap(t=>"path"in t&&t.fill?[t.path]:[])}function Lr(i){let e=document.createElementNS("http://www.w3.org/2000/svg","path");e.setAttribute("d",i);let t=e.getTotalLength(),r=Math.max(1,Math.ceil(t/Ge));return Array.from({length:r+1},(o,n)=>new K().copy(e.getPointAtLength(n*t/r)))}function Er(i){let e=document.createElement("canvas").getContext("2d"),t=i.map(o=>new Path2D(o)),r=({x:o,y:n})=>t.some(s=>e?.isPointInPath(s,o,n));return i.flatMap(o=>Lr(o).flatMap((n,s,a)=>{let l=a[s-1];if(!l||l.distanceTo(n)>1.01*Ge)return[];let c=l.clone().lerp(n,.5),d=new K(n.y-l.y,l.x-n.x).setLength(Ge/2),m=r(c.clone().add(d));return m===r(c.sub(d))?[]:[m?[l,n]:[n,l]]}))}function er(i){let e=[],t=[],r=[],o=(s,a)=>{r.push(...[0,1,2,0,2,3].map(l=>e.length/3+l)),e.push(...s),t.push(...a,...a,...a,...a)};for(let[s,a]of Er(i)){let[l,c,d,m]=[s.x/U,-s.y/U,a.x/U,-a.y/U];o([l,c,0,d,m,0,d,m,1,l,c,1],[...new K(m-c,l-d).normalize(),0])}let n=q/2/U;return o([-n,-n,1,n,-n,1,n,n,1,-n,n,1],[0,0,1]),new M().setIndex(r).setAttribute("position",new F(e,3)).setAttribute("normal",new F(t,3))}var Tr=`
  uniform float side;
  // His slot in the atlas, his opacity, and whether he turns upright to the viewer.
  attribute vec3 dress;
  varying vec3 vSeen, vNormal, vWall;
  varying vec2 vPicture;
  varying float vOpacity, vTop;

  void main() {
    mat4 toView = modelViewMatrix * instanceMatrix;
    if (dress.z > 0.5) {
      // The screen's upward, carried by the least turn that takes the line of sight to his top.
      vec3 top = normalize(toView[2].xyz);
      vec3 sight = vec3(0.0, 0.0, dot(top, toView[3].xyz) > 0.0 && top.z < 0.0 ? -1.0 : 1.0);
      vec3 forward = vec3(0.0, 1.0, 0.0) - top.y * (top + sight) / (1.0 + dot(top, sight));
      float radius = length(toView[0].xyz);
      toView[0].xyz = radius * cross(forward, top);
      toView[1].xyz = radius * forward;
    }
    vSeen = (toView * vec4(position, 1.0)).xyz;
    vNormal = mat3(toView) * normal;
    vWall = instanceColor * (0.7 + 0.3 * position.z);
    float row = floor((dress.x + 0.5) / side);
    vec2 inSlot = 0.5 + vec2(position.x, -position.y) * ${(50/q).toFixed(5)};
    vPicture = (vec2(dress.x - row * side, row) + inSlot) / side;
    vOpacity = dress.y;
    vTop = normal.z;
    gl_Position = projectionMatrix * vec4(vSeen, 1.0);
  }
`,Ir=`
  uniform sampler2D pictures;
  varying vec3 vSeen, vNormal, vWall;
  varying vec2 vPicture;
  varying float vOpacity, vTop;

  void main() {
    vec4 paint = texture2D(pictures, vPicture, -0.6);
    if (vTop < 0.5) paint = vec4(vWall, 1.0);
    if (paint.a < 0.1) discard;
    vec3 colour = paint.rgb / paint.a;
    // A top is flat, so a highlight would drown the whole of its picture at once.
    vec3 shaded = lit(colour, normalize(vNormal), vSeen, 0.7, 0.0);
    gl_FragColor = vec4(mix(shaded, colour, 0.6 * vTop), paint.a * vOpacity);
  }
`,Br=.6,ue=class extends S{constructor(t,r){super();this.cells=t;this.look=r;this.atlas=new he(r);let o={pictures:this.atlas.pictures,side:this.atlas.side};this.material=k(r,{uniforms:o,vertexShader:Tr,fragmentShader:Ir,transparent:!0})}cells;look;atlas;material;squads=new Map;kits=new Map;show(t,r){let o=t.flatMap(n=>{let{art:s}=n.piece;return s?[{...n,art:s,...this.kitOf(s)}]:[]});this.atlas.stock(o.map(({art:n})=>n));for(let n of this.squads.values()){let{mesh:s,dress:a}=n,l=o.filter(c=>c.squad===n).flatMap(c=>N.map(d=>({...c,face:d})));for(let[c,{art:d,wall:m,piece:h,faint:f}]of l.entries())a.setXYZ(c,this.atlas.slotOf(d),f?Br:1,+(h.facing===void 0)),s.setColorAt(c,m);Z(s,l.map(({frame:c,face:d,piece:m,scale:h})=>Y(c,d,m.facing??0,h))),a.needsUpdate=!0,s.instanceColor&&(s.instanceColor.needsUpdate=!0),s.renderOrder=r?g.solid:g.preview}}kitOf(t){let r=this.kits.get(t.id)??{squad:this.squadOf(t),wall:this.wallOf(t)};return this.kits.set(t.id,r),r}wallOf({layers:t}){return new et().fromArray(this.look.palette((t[0]?.fill??"--man-outline").slice(2)))}squadOf(t){let r=Yt(t),o=r.join(),n=this.squads.get(o);if(n)return n;let s=N.length*this.cells,a=new it(new Float32Array(3*s),3),l=D(er(r).setAttribute("dress",a),this.material,g.solid,s),c={mesh:l,dress:a};return this.squads.set(o,c),this.add(l),c}};var tr=`
  attribute vec2 grain;
  varying vec3 vPlace, vSeen, vNormal;
  varying vec2 vPoint, vGrain;
  // The depth pass and the colour pass must agree to the last bit.
  invariant gl_Position;

  void main() {
    vPlace = position;
    vSeen = (modelViewMatrix * vec4(position, 1.0)).xyz;
    vNormal = normalMatrix * normal;
    vPoint = uv;
    vGrain = grain;
    gl_Position = projectionMatrix * vec4(vSeen, 1.0);
  }
`,rr=`
  uniform vec3 board, deep, ink, highlight, lightSquare, darkSquare;
  uniform vec4 ruled;
  uniform vec2 hovered;
  uniform float lineWidth, opacity;
  uniform highp sampler2D stones, tints, stars;
  varying vec3 vPlace, vSeen, vNormal;
  varying vec2 vPoint, vGrain;

  const vec3 MILK = vec3(0.84, 0.96, 0.87);

  // The size of a pixel, in cells.
  vec2 pixelSize() {
    vec2 dx = dFdx(vPoint), dy = dFdy(vPoint);
    return max(sqrt(dx * dx + dy * dy), 1e-6);
  }

  // How much of this pixel the grid covers.
  float grid() {
    vec2 pixel = pixelSize();
    vec2 width = min(vec2(lineWidth), 0.12 / pixel);
    vec2 lines = clamp(0.5 * width + 0.5 - abs(fract(vPoint + LINE_SHIFT) - 0.5) / pixel, vec2(0.0), min(width, 1.0));
    vec2 beyond = max(ruled.xy - vPoint, vPoint - ruled.zw) / pixel;
    #ifdef STARRED
      float star = texelFetch(stars, clamp(ivec2(vPoint), ivec2(0), textureSize(stars, 0) - 1), 0).a;
      lines = max(lines, star * clamp(0.5 + (0.12 - length(fract(vPoint) - 0.5)) / pixel.x, 0.0, 1.0));
    #endif
    return max(lines.x, lines.y) * clamp(0.5 * lineWidth + 0.5 - max(beyond.x, beyond.y), 0.0, 1.0);
  }

  // The colour of a chequered board here, blended over one pixel at the edge of a square.
  vec3 chequer() {
    vec2 waves = clamp((1.0 - 2.0 * abs(mod(vPoint + 0.5, 2.0) - 1.0)) / pixelSize(), -1.0, 1.0);
    return mix(darkSquare, lightSquare, 0.5 + 0.5 * waves.x * waves.y);
  }

  vec3 tinted(vec3 colour) {
    #ifdef SQUARES
      vec4 tint = texelFetch(tints, clamp(ivec2(vPoint), ivec2(0), textureSize(tints, 0) - 1), 0);
      colour = mix(colour, tint.rgb, tint.a);
    #endif
    return colour;
  }

  // A texel holds the centre and radius of the stone on its cell. Only the four nearest cells can shade a point.
  float shadow() {
    ivec2 last = textureSize(stones, 0) - 1;
    ivec2 first = ivec2(floor(vPoint - 0.5));
    vec3 toMoon = vec3(MOON.xy, 0.0) * mat3(viewMatrix);
    float light = 1.0;
    for (int i = 0; i < 4; i++) {
      vec4 stone = texelFetch(stones, clamp(first + ivec2(i & 1, i >> 1), ivec2(0), last), 0);
      float away = length((vPlace - stone.xyz) / max(stone.w, 1e-6) + 0.28 * toMoon);
      light = min(light, smoothstep(0.7, 1.4, away));
    }
    return 1.0 - light;
  }

  vec3 jade() {
    float cloud = vGrain.x;
    float vein = 1.0 / (1.0 + 18.0 * abs(vGrain.y - round(vGrain.y)));
    float thread = 1.0 / (1.0 + 16.0 * abs(fract(2.7 * vGrain.y + cloud) - 0.5));
    float milk = cloud * (0.1 * cloud + 0.36 * vein) + 0.07 * thread;
    #ifdef CHEQUERED
      vec3 colour = mix(chequer() * (0.88 + 0.1 * cloud), MILK, 0.4 * milk);
    #else
      vec3 colour = mix(mix(deep, board, min(1.0, 1.5 * cloud)), MILK, milk);
    #endif
    return mix(tinted(colour), 0.7 * ink, SHADOW * shadow());
  }

  void main() {
    #if defined(DEPTH)
      gl_FragColor = vec4(0.0);
    #elif defined(VEIL)
      float line = grid();
      #ifdef PLAIN
        gl_FragColor = vec4(mix(board, ink, line), 0.22 + 0.15 * line);
      #else
        gl_FragColor = vec4(mix(board, MILK, line), 0.26 + 0.1 * line);
      #endif
    #else
      #if defined(PLAIN) && defined(CHEQUERED)
        vec3 colour = tinted(chequer());
        float line = grid();
      #elif defined(PLAIN)
        vec3 colour = tinted(board);
        float line = grid();
      #else
        vec3 colour = jade();
        float line = 0.8 * grid();
      #endif
      #ifdef CHEQUERED
        // Squares need ruling only where the board is too faint to show their colours.
        line *= 1.0 - opacity;
      #endif
      colour = mix(colour, highlight, floor(vPoint) == hovered ? 0.2 : 0.0);
      vec3 normal = normalize(gl_FrontFacing ? vNormal : -vNormal);
      // Glass is densest where it is seen on edge, which keeps the outline of a see-through shape.
      float edge = 1.0 - abs(dot(normal, normalize(vSeen)));
      float cover = max(line, edge * edge * edge);
      gl_FragColor = vec4(lit(mix(colour, ink, line), normal, vSeen, 0.54, 0.85), mix(opacity, 1.0, cover));
    #endif
  }
`;function Gr({marks:i,movement:e}){return e?[[i.last,"square-last",.6],[[e.checked],"mark-check",.7],[[e.selected],"square-selected",.9]]:[]}function Rr({width:i,height:e,stars:t=[]}){let r=new Uint8Array(4*i*e);for(let o of t)r[4*o+3]=255;return Object.assign(new Q(r,i,e),{needsUpdate:!0})}var Vr=.8,fe=class extends S{constructor(t,r){super();this.form=t;this.look=r;let{width:o,height:n,ground:s}=t.layout,a=s!=="points";this.shadows=new Float32Array(4*o*n),this.shadowMap=new Q(this.shadows,o,n,Ye,Xe),this.tints=new Uint8Array(4*o*n),this.tintMap=new Q(this.tints,o,n);let l=se(t.layout).map(({side:u})=>u),c=u=>l.includes(u)&&!a?.5:-1,d={board:{value:r.palette("board")},deep:{value:r.palette("board-deep")},ink:{value:r.palette("board-line")},highlight:{value:r.palette("mark-hover")},lightSquare:{value:r.palette("square-light")},darkSquare:{value:r.palette("square-dark")},stars:{value:Rr(t.layout)},tints:{value:this.tintMap},ruled:{value:[c(6),c(0),o-c(2),n-c(4)]},stones:{value:this.shadowMap},hovered:this.hovered,lineWidth:this.lineWidth,opacity:this.opacity},m={SQUARES:a,STARRED:t.layout.stars!==void 0,CHEQUERED:s==="chequered",LINE_SHIFT:a?"0.5":"0.0",SHADOW:a?"0.4":"0.62"},h=(u,p)=>{let y={uniforms:d,vertexShader:tr,fragmentShader:rr,side:je,transparent:!0},w={...m,...p.defines};return J(t.mesh,k(r,{...y,...p,defines:w}),u)},f={transparent:!1,blending:Je,blendSrcAlpha:Ze,depthWrite:!1};this.glass.add(h(g.veil,{defines:{VEIL:!0},...f})),this.glass.add(h(g.depth,{defines:{DEPTH:!0},colorWrite:!1})),this.add(this.glass,h(g.board,{}))}form;look;hovered={value:[-1,-1]};lineWidth={value:1};opacity={value:1};shadows;shadowMap;tints;tintMap;glass=new S;reshape(t){t.mesh!==this.form.mesh&&this.form.mesh.dispose(),this.form=t,this.traverse(r=>{r instanceof nt&&(r.geometry=t.mesh)})}setSeeThrough(t){this.glass.visible=t}setShaped(t){this.opacity.value=this.glass.visible?1-.7*t:1}setLineWidth(t){this.lineWidth.value=t}show(t,r){let{frames:o,layout:n}=this.form;this.hovered.value=r===null?[-1,-1]:[r%n.width,Math.floor(r/n.width)],this.shadows.fill(0);for(let[s,{art:a}]of t.pieces){let l=o[s];l&&this.shadows.set([...l.centre,l.radius*(a?Vr:1)],4*s)}this.tints.fill(0);for(let[s,a,l]of Gr(t)){let c=[...this.look.palette(a),l].map(d=>255*d);for(let d of s)d!==null&&o[d]&&this.tints.set(c,4*d)}this.shadowMap.needsUpdate=this.tintMap.needsUpdate=!0}};function or({pieces:i,preview:e,targets:t,marks:r,movement:o,study:n},s,a,l){let c=(m,h,f)=>{let u=a[m],p=f?1:l(m)*(m===o?.selected?1.15:1);return u?[{piece:h,frame:u,scale:p,faint:f}]:[]},d=[...new Set([s??-1,...r.pending])].filter(m=>t.has(m)&&!i.has(m));return[...[...i].flatMap(([m,h])=>c(m,h,n?.dead.has(m)??!1)),...d.flatMap(m=>e?c(m,e,!0):[])]}var Dr=[0,22,42,60,76,90].map(i=>{let e=i*Math.PI/180;return[Math.sin(e),Math.cos(e)]}),Nr=[[0,.92],[.68,.88],[.86,.78],[.97,.5],[1,0]];function nr(i,e,t){let r=[...i,...i.toReversed().slice(1).map(([a,l])=>[a,-l])],o=[],n=[];for(let[a,[l,c]]of r.entries())for(let d=0;d<e;d++){let m=2*Math.PI*d/e,h=l*(1-t*l**4*(1-Math.abs(Math.cos(Pe*m/2))));o.push(h*Math.cos(m),h*Math.sin(m),c*z);let f=a*e+d,u=a*e+(d+1)%e;a>0&&n.push(f-e,f,u,f-e,u,u-e)}let s=new M().setIndex(n).setAttribute("position",new F(o,3));return s.computeVertexNormals(),s}var zr=`
  varying vec3 vLocal, vSeen, vNormal, vRight, vUp;

  void main() {
    mat4 toView = modelViewMatrix * instanceMatrix;
    vLocal = position;
    vSeen = (toView * vec4(position, 1.0)).xyz;
    vRight = normalize(toView[0].xyz);
    vUp = normalize(toView[1].xyz);
    // The copies of a pole's vertex would each lean their own way.
    vNormal = normalize(mat3(toView) * (length(position.xy) < 1e-4 ? position : normal));
    gl_Position = projectionMatrix * vec4(vSeen, 1.0);
  }
`,_r=`
  uniform vec3 colour, outline;
  uniform float opacity;
  uniform sampler2D relief;
  varying vec3 vLocal, vSeen, vNormal, vRight, vUp;

  float heightAt(vec2 point) {
    return texture2D(relief, 0.5 + 0.5 * point, 0.6).r;
  }

  void main() {
    vec3 normal = normalize(vNormal);
    #ifdef PLAIN
      // Measured on the ball that the stone is squashed from, so that the outline is even from every side.
      vec3 unsquash = vec3(1.0, 1.0, ${(1/z).toFixed(2)});
      vec3 toEye = -vSeen * mat3(vRight, vUp, cross(vRight, vUp));
      float facing = dot(normalize(vLocal * unsquash), normalize(toEye * unsquash));
      float inside = (facing - 0.52) / max(fwidth(facing), 1e-5);
      gl_FragColor = vec4(mix(outline, colour, clamp(inside + 0.5, 0.0, 1.0)), opacity);
    #else
      // The back is carved the right way round too.
      float face = vLocal.z < 0.0 ? -1.0 : 1.0;
      vec2 point = vec2(face * vLocal.x, vLocal.y);
      vec2 step = vec2(0.018, 0.0);
      vec2 before = vec2(heightAt(point - step), heightAt(point - step.yx));
      vec2 after = vec2(heightAt(point + step), heightAt(point + step.yx));
      float height = dot(before + after, vec2(0.25));
      vec2 slope = after - before;
      normal = normalize(normal - 0.9 * (face * slope.x * vRight + slope.y * vUp));
      #ifdef BAKED
        // Egg wash browns the high parts to gold.
        vec3 crust = mix(0.62 * colour, colour * vec3(1.7, 1.8, 1.4), height * height);
        gl_FragColor = vec4(lit(crust, normal, vSeen, 0.5, 0.9), opacity);
      #else
        vec3 stone = colour * mix(vec3(0.62, 0.76, 0.7), vec3(0.93), height);
        gl_FragColor = vec4(lit(stone, normal, vSeen, 0.78, 0.45), opacity);
      #endif
    #endif
  }
`;function ir(i,e){let t=e.theme==="moonlit",r=t&&i===0,o=t?St(r?bt:xt):null,n=a=>k(e,{vertexShader:zr,fragmentShader:_r,defines:{BAKED:r},transparent:a<1,depthWrite:a===1,uniforms:{colour:{value:e.palette(i===0?"stone-dark":"stone-light")},outline:{value:e.palette("stone-dark")},opacity:{value:a},relief:{value:o}}});return{geometry:r?nr(Nr,4*Pe,.13):nr(Dr,28,0),solid:n(1),faint:n(.6)}}var pe=class extends S{sets;constructor(e,t){super(),this.sets=[0,1].flatMap(r=>{let{geometry:o,solid:n,faint:s}=ir(r,t);return[{owner:r,faint:!1,mesh:D(o,n,g.solid,e)},{owner:r,faint:!0,mesh:D(o,s,g.preview,e)}]}),this.add(...this.sets.map(({mesh:r})=>r))}show(e){for(let{owner:t,faint:r,mesh:o}of this.sets){let n=e.filter(s=>!s.piece.art&&s.piece.owner===t&&s.faint===r);Z(o,n.map(({frame:s,scale:a})=>X(s,a)))}}};var ve=class extends tt{constructor(t,r){super();this.form=t;this.sheet=new fe(t,r),this.borders=new le(t,r),this.stones=new pe(t.frames.length,r),this.men=new ue(t.frames.length,r),this.marks=new wt(t.frames,r),this.lines=new me(r),this.add(this.sheet,this.borders,this.stones,this.men,this.marks,this.lines)}form;sheet;borders;stones;men;marks;lines;arrivals=new gt;reshape(t,r){this.form=t,this.sheet.reshape(t),this.borders.reshape(t),this.marks.reshape(t.frames),this.show(r,!1)}show(t,r){let{scene:o,hovered:n,seeThrough:s}=t;this.sheet.setSeeThrough(s),this.sheet.show(o,n),this.marks.show(o,n,s),this.lines.show(this.form,o,n),this.arrivals.note(o.pieces,r,performance.now()),this.place(t,performance.now())}advance(t,r){return this.arrivals.settling?(this.arrivals.advance(r),this.place(t,r),this.arrivals.settling):!1}place({scene:t,hovered:r,seeThrough:o},n){let s=or(t,r,this.form.frames,a=>this.arrivals.scaleOf(a,n));this.stones.show(s),this.men.show(s,o)}};var ye=class{constructor(e,t,r){this.fold=t;this.events=r;this.stage=Ft.open(e,(o,n)=>this.draw(o,n),r.unavailable),this.stage?yt(e,this.intents(),this.closing.signal):r.unavailable(),this.closing.signal.addEventListener("abort",this.followFold())}fold;events;stage;closing=new AbortController;exhibit;held=!1;flipped=!1;facing=new L;tapped=null;rig=new Ot(()=>{this.tapped=null,this.stage?.invalidate()});load(e,t){if(!this.stage)return;let r=this.exhibit;r&&Ce(r.model);let o=r?.form.layout.surface===e?.layout.surface;this.exhibit=e&&{folded:e,form:e,share:O,model:new ve(e,t)},e&&this.rig.jumpTo(o?this.rig.heading:j(e.chart,this.flipped)),o||(this.facing=this.rig.heading.turn),this.stage.invalidate()}flip(e){e!==this.flipped&&(this.flipped=e,this.exhibit&&(this.facing=j(this.exhibit.form.chart,e).turn,this.exhibit.share=null,this.home()))}show(e){let{exhibit:t}=this;if(!t)return;let r=t.showing?Mt(t.showing.scene,e.scene):At(e.scene);t.showing=e,t.model.show(e,!We()),r!==void 0&&!this.held&&this.reveal(r),this.stage?.invalidate()}zoom(e){this.rig.zoom(e)}home(){if(!this.exhibit)return;let{form:e}=this.exhibit;this.rig.turnTo(this.shareOf(e)===O?j(e.chart,this.flipped):Oe(this.facing))}close(){this.closing.abort(),this.exhibit&&Ce(this.exhibit.model),this.exhibit=void 0,this.stage?.close()}shareOf({layout:e}){return Qe(e)?this.fold.share.peek():O}followFold(){let{fold:e,rig:t}=this,r=e.share.peek()===O,o=e.heading.peek();return De(()=>{let[n,s]=[e.share.value===O,e.heading.value];r&&(this.facing=t.heading.turn),(r&&!n||s===Se&&o!==Se)&&t.turnTo(Oe(this.facing)),[r,o]=[n,s],this.stage?.invalidate()})}bend(e,t){let r=this.shareOf(e.folded);r!==e.share&&(r!==O&&(e.folding??=new ne(e.folded)),e.share=r,e.form=e.folding?.formAt(r,this.facing,this.flipped)??e.folded,e.model.reshape(e.form,t))}reveal(e){let{exhibit:t,stage:r,rig:o}=this;!t||!r||e===this.tapped||this.shareOf(t.form)!==O||Vt(t.form,o.heading,r.box,e)||o.turnTo(Dt(t.form,o.heading,r.box,e))}cellAt(e){if(!this.exhibit?.showing||!this.stage||this.fold.heading.peek()!==null)return null;let{form:t,showing:r}=this.exhibit,o=mt(I(t.chart,this.rig.pose,this.stage.box),e);return t.picker.pick(o,r.scene.pieces,r.seeThrough)}intents(){return{...this.rig.steering,point:e=>this.events.hover(e&&this.cellAt(e)),tap:(e,t)=>{this.tapped=this.cellAt(e),this.tapped!==null&&this.events.pick(this.tapped,t)},hold:e=>{this.held=e,e&&this.rig.halt()}}}draw(e,t){let{exhibit:r,stage:o}=this;if(!r?.showing||!o)return e.clear(),!1;let n=this.fold.advance(t);this.bend(r,r.showing);let{form:s,model:a}=r,l=this.rig.advance(t),{box:c}=o,d=Math.min(c.width,c.height)*this.rig.pose.zoom/450;a.sheet.setLineWidth(e.getPixelRatio()*x.clamp(d,1,2.6)),a.sheet.setShaped(_(this.shareOf(s)));let m=a.advance(r.showing,t);return e.render(a,I(s.chart,this.rig.pose,c)),m||l||n}};function ii(i){let{layout:e,scene:t,theme:r,seeThrough:o,controls:n,label:s,flipped:a=!1}=i,l=i.hover.value,c=W(null),d=W(null),m=W(i);m.current=i;let h=Nt(e);P(()=>{if(!c.current)return;let u=new ye(c.current,i.fold,{hover:p=>{m.current.hover.value=p},pick:(p,y)=>m.current.onPick(p,y),unavailable:()=>m.current.onUnavailable()});return d.current=u,()=>u.close()},[]),P(()=>(n.current=d.current,()=>{n.current===d.current&&(n.current=null)}),[n]),P(()=>d.current?.flip(a),[a]),P(()=>{h==="none"?m.current.onUnavailable():c.current&&d.current?.load(h==="pending"?void 0:h,dt(c.current,r))},[h,r]),P(()=>d.current?.show({scene:t,hovered:l,seeThrough:o}),[h,r,t,l,o]);let f=l!==null&&t.targets.has(l);return be("div",{ref:c,class:f?"solid-board on-target":"solid-board",role:"application","aria-label":s,"aria-busy":h==="pending",tabIndex:0,children:h==="pending"&&i.fold.share.value===O&&be(Ue,{surface:e.surface,theme:r,motif:e.ground})})}export{ii as SolidBoard};
