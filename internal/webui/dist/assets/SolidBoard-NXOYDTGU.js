import{$ as yt,C as lt,D as Q,E as Ae,F as ct,G as mt,H as I,I as Oe,J as ht,K as ft,L as y,M as P,N as j,O as z,P as J,Q as Fe,R as pt,S as dt,T as ut,U as k,V as D,W as N,X as vt,Y as Z,Z as $,_ as X,a as Je,aa as gt,b as Ze,ba as wt,c as $e,ca as bt,d as Xe,da as xt,e as Ye,ea as Ce,f as et,fa as St,ga as Mt,h as x,ha as At,i as H,ia as Ct,j as L,ja as Pt,k as v,l as T,m as S,n as tt,o as rt,p as ot,q as nt,r as B,s as F,t as Se,u as M,v as Me,w as it,x as K,y as st,z as at}from"/assets/chunk-72RIIYO2.js";import{a as Ot,b as Ft}from"/assets/chunk-Y2PRYSSV.js";import{a as xe,b as O,c as je}from"/assets/chunk-4TRROGQ6.js";import{b as He}from"/assets/chunk-OW2BSP6G.js";import{a as ze}from"/assets/chunk-N6RJ4GJF.js";import{a as De,b as Ne}from"/assets/chunk-TWVAC4JY.js";import{a as qe}from"/assets/chunk-FVBKDSFM.js";import"/assets/chunk-PSXNQ5QJ.js";import"/assets/chunk-5KBOCBEG.js";import"/assets/chunk-WEG5BIIO.js";import"/assets/chunk-NHW5PDXC.js";import"/assets/chunk-A4MMQEQ3.js";import"/assets/chunk-7EWRN2NK.js";import{a as W,b as Ke,e as Qe}from"/assets/chunk-B32XI3QH.js";import{b as be}from"/assets/chunk-EXOY7HDC.js";import{a as We}from"/assets/chunk-CSN6VWH5.js";import"/assets/chunk-4NWCWWEP.js";import{d as _e}from"/assets/chunk-F3Z6NX5R.js";import"/assets/chunk-T57V533V.js";import{R as we,Y as Ue,e as Ve,f as E,i as ge,p as Be}from"/assets/chunk-RPU65GI5.js";var Pe=new Map;function Lt({width:i,height:e,next:t}){let r={width:i,height:e,next:t},o=JSON.stringify(r),n=Pe.get(o)??cr(r).then(_e);return Pe.set(o,n),n.catch(()=>Pe.delete(o)),n}async function cr(i){let e=new Worker("/assets/fitter-13850f15cf.js");return new Promise((t,r)=>{e.onmessage=({data:o})=>t(o),e.onerror=()=>r(new Error("the shape's worker failed")),e.postMessage(i)}).finally(()=>e.terminate())}function mr({arrows:[i,e]}){return(i.head.x-i.tail.x)*(e.head.x-e.tail.x)+(i.head.y-i.tail.y)*(e.head.y-e.tail.y)<0}function Le({width:i,height:e,seams:t}){let r=t.filter(mr),o=({arrows:[{tail:n,head:s}]})=>n.y===s.y;return r.length>0?r.every(o):e>i}function kt(i,e){return Le(e)?(t,r)=>i(1-r,t):i}var Et=104;function Tt({width:i,height:e}){let[t,r]=[Math.ceil(Et/i),Math.ceil(Et/e)];return{across:t,down:r,columns:t*i,rows:r*e}}function It(i){let{across:e,down:t,columns:r,rows:o}=Tt(i),n=[],s=[],a=[],l=[];for(let h=0;h<=o;h++)for(let m=0;m<=r;m++){let f=i.at(m/r,h/o);n.push(...f),s.push(...Ne(i.at,m/r,h/o,1e-4).front),a.push(m/e,h/t),l.push(...ze(f))}let c=[];for(let h=0;h<i.width*i.height;h++)for(let m=0;m<e*t;m++){let f=h%i.width*e+m%e,p=(Math.floor(h/i.width)*t+Math.floor(m/e))*(r+1)+f,u=p+r+1;c.push(p,u,p+1,p+1,u,u+1)}return new M().setIndex(c).setAttribute("position",new F(n,3)).setAttribute("normal",new F(s,3)).setAttribute("uv",new F(a,2)).setAttribute("grain",new F(l,2))}function Gt(i,e){let{columns:t,rows:r}=Tt(e);return{columns:t,rows:r,points:Float64Array.from(i.getAttribute("position").array)}}function Rt(i,e,t){let r=i.index?.array??new Uint16Array,o=r.length/t;return Array.from(r.subarray(e*o,(e+1)*o))}var hr=new Se(new v,1),fr=new nt(new v(-.75,-.75,0),new v(.75,.75,1)),pr=.3,dr=Array.from({length:160},(i,e)=>new v().setFromSphericalCoords(1,Math.acos(1-(e+.5)/80),e*Math.PI*(3-Math.sqrt(5)))),Y=class{constructor(e,t,r){this.eyeAt=r;let o=e.getAttribute("position"),n=Array.from({length:o.count},(s,a)=>new v().fromBufferAttribute(o,a));this.tiles=t.map((s,a)=>{let l=Rt(e,a,t.length).flatMap(m=>n[m]??[]),c=Array.from({length:l.length/3},(m,f)=>new ot(...l.slice(3*f,3*f+3))),h=new Se().setFromPoints(l);return h.radius*=1.01,{frame:s,bounds:h,triangles:c}})}eyeAt;tiles;buried=new Map;pick(e,t,r){let o=[...this.piecesOn(e,t),...this.facesOn(e)].sort((a,l)=>a.distance-l.distance),n=o[0]?.cell??null;if(n===null||!r)return n;let s=n;for(let{cell:a}of o)this.miss(e,a)<Math.min(1,this.miss(e,s)-.02)&&this.isBuried(a)&&(s=a);return s}sees(e,t){let r=this.tiles[t]?.frame;if(!r)return!1;let o=new Me(e).lookAt(r.centre);return Math.abs(o.direction.dot(r.front))>pr&&this.pick(o,[],!1)===t}vantage(e,t){let r=this.tiles[e]?.frame;if(!r)return;let o=n=>Math.abs(n.dot(r.front))+.3*n.dot(t)+.4*n.dot(r.centre);return[r.front,r.front.clone().negate(),...dr].sort((n,s)=>o(s)-o(n)).find(n=>this.sees(this.eyeAt(n),e))}isBuried(e){let t=this.tiles[e]?.frame;if(t&&!this.buried.has(e)){let r=o=>this.sees(t.centre.clone().addScaledVector(t.front,o),e);this.buried.set(e,!r(3)&&!r(-3))}return this.buried.get(e)??!1}miss(e,t){let r=this.tiles[t]?.frame;return r?e.distanceToPoint(r.centre)/r.radius:1/0}*facesOn(e){let t=new Me(e.origin.clone().add({x:1e-7,y:3e-7,z:7e-7}),e.direction),r=new v;for(let[o,{bounds:n,triangles:s}]of this.tiles.entries())if(t.intersectsSphere(n))for(let{a,b:l,c}of s)t.intersectTriangle(a,l,c,!1,r)&&(yield{cell:o,distance:r.distanceTo(t.origin)})}*piecesOn(e,t){for(let[r,{art:o}]of t){let n=this.tiles[r]?.frame;if(!n||this.miss(e,r)>2)continue;let s=o?D.map(a=>X(n,a,0)):[$(n).scale(new v(1,1,N))];for(let a of s){let l=e.clone().applyMatrix4(a.clone().invert()),c=o?l.intersectBox(fr,new v):l.intersectSphere(hr,new v);c&&(yield{cell:r,distance:c.applyMatrix4(a).distanceTo(e.origin)})}}}};function Vt(i){let e=De(i.surface);return e&&zt(i,{...e,at:kt(e.at,i)})}function Bt(i,e){return zt(i,{at:e,home:[0,0,1]})}function zt(i,e){let t=dt(i,e);return ke(i,t,Z(t),It(t))}function ke(i,e,t,r){let o;return{layout:i,chart:e,frames:t,mesh:r,get picker(){return o??=new Y(r,t,n=>n.clone().setLength(lt)),o}}}function Dt(i,e,t,r){let o=i.frames[r],n=I(i.chart,e,t);if(!o||!i.picker.sees(n.position,r))return null;let{x:s,y:a}=Oe(n,o.centre);return Math.max(Math.abs(s),Math.abs(a))>.98?null:{x:(1+s)/2*t.width,y:(1-a)/2*t.height}}function Nt(i,e,t,r){let o=i.frames[r];if(!o)return e;let n=new v(0,0,1).applyQuaternion(e.turn),s=o.front.clone().multiplyScalar(o.front.dot(n)<0?-1:1),a=new v(0,1,0);i.layout.ground!=="points"&&a.applyQuaternion(e.turn);let l={...e,turn:ct(i.picker.vantage(r,n)??s,a)};return mt(l,Oe(I(i.chart,l,t),o.centre).negate())}function _t(i){let e=ge(()=>JSON.stringify(i),[i]),t=ge(()=>i.surface==="genus2"?"pending":Vt(i)??"none",[e]),[r,o]=Ve();return E(()=>{if(t!=="pending")return;let n=!0;return Lt(i).then(s=>n&&o({description:e,form:Bt(i,s)}),()=>n&&o({description:e,form:"none"})),()=>{n=!1}},[e]),r?.description===e?r.form:t}function G({columns:i,rows:e,points:t},r,o){let n=3*(i+1);return qt(qt(t,i,3,r),e,n,o)}function qt(i,e,t,r){let o=new Float64Array(i.length);for(let n=0;n<=e;n++){let s=e/2+r*(n-e/2),a=Math.min(Math.floor(s),e-1),l=s-a,[c,h,m]=[l*l*(3-2*l),l*(1-l)**2,l*l*(l-1)],[f,d]=[Math.min(a,1),Math.min(e-1-a,1)];for(let p=0;p<i.length;p+=t*(e+1))for(let u=p;u<p+t;u++){let g=u+a*t,w=i[g-f*t]??0,b=i[g]??0,A=i[g+t]??0,ye=i[g+(1+d)*t]??0;o[u+n*t]=b+c*(A-b)+h*(A-w)/(1+f)+m*(ye-b)/(1+d)}}return o}function ee({columns:i,rows:e,points:t}){let r=3*(i+1);function o(n,s,a){let l=(t[n]??0)*(1-s)+(t[n+3]??0)*s,c=(t[n+r]??0)*(1-s)+(t[n+r+3]??0)*s;return l+(c-l)*a}return(n,s)=>{let a=Math.min(Math.floor(n*i),i-1),l=Math.min(Math.floor(s*e),e-1),c=l*r+3*a,h=n*i-a,m=s*e-l;return[o(c,h,m),o(c+1,h,m),o(c+2,h,m)]}}function Ut({columns:i,rows:e,points:t},r){let o=3*(i+1),n=(s,a)=>(t[s+a]??0)-(t[s-a]??0);for(let s=0,a=0;s<=e;s++)for(let l=0;l<=i;l++,a+=3){let c=Math.min(Math.max(s,1),e-1)*o+3*Math.min(Math.max(l,1),i-1),h=n(c+1,o)*n(c+2,3)-n(c+2,o)*n(c+1,3),m=n(c+2,o)*n(c,3)-n(c,o)*n(c+2,3),f=n(c,o)*n(c+1,3)-n(c+1,o)*n(c,3),d=Math.sqrt(h*h+m*m+f*f)||1;r[a]=h/d,r[a+1]=m/d,r[a+2]=f/d}}var{smoothstep:Ee}=x,te=.001,ur=["torus","klein"];function _(i){return Ee(i,0,.4)}var re=class{constructor(e,t){this.layout=e;this.shape=t;let{width:r,height:o}=e,{columns:n,rows:s}=t;this.turned=Le(e),this.centre=G(t,0,0);let a=this.curled(te,te),l=ee({...t,points:a}),c=new v(...l(1,.5)).sub(new v(...l(0,.5))),h=new v(...l(.5,0)).sub(new v(...l(.5,1))),m=c.clone().cross(h);this.cellSize=Math.sqrt(m.length()/(r*o)),this.turned?c.crossVectors(h,m):h.crossVectors(m,c);let f=new T().makeBasis(c.normalize(),h.normalize(),m.normalize());this.attitude=new L().setFromRotationMatrix(f),this.squaring=a.map((d,p)=>{let u=Math.floor(p/3),g=(u%(n+1)/n-.5)*r,w=(.5-Math.floor(u/(n+1))/s)*o;return this.cellSize*(g*c.getComponent(p%3)+w*h.getComponent(p%3))-d})}layout;shape;attitude;cellSize;turned;centre;squaring;at(e){let t=ur.includes(this.layout.surface),r=Ee(e,t?.4:0,1),o=Ee(e,0,t?.6:1),n=this.curled(Math.max(r,te),Math.max(o,te)),{squaring:s}=this,a=1-_(e);for(let l=0;l<n.length;l++)n[l]=(n[l]??0)+a*(s[l]??0);return{...this.shape,points:n}}curled(e,t){let{shape:r,turned:o,centre:n}=this,s=o?G(r,0,e):G(r,e,0),a=o?G(r,t,e):G(r,e,t);for(let l=0;l<a.length;l++){let c=s[l]??0;a[l]=(c-(n[l]??0))/e+((a[l]??0)-c)/t}return a}};var Wt=new L,vr=new L(0,0,1,0),oe=class{constructor(e){this.folded=e;this.bending=new re(e.layout,Gt(e.mesh,e.chart)),this.mesh=e.mesh.clone()}folded;bending;mesh;formAt(e,t,r){let{folded:o,bending:n,mesh:s}=this;if(e===1)return o;let a=n.at(e),l=ee(a),h=t.clone().multiply(r?vr:Wt).multiply(n.attitude.clone().invert()).slerp(Wt,x.smoothstep(e,0,1));Ht(a,new T().makeRotationFromQuaternion(h));let{outline:m,middle:f,radius:d}=pt(l);Ht(a,new T().makeTranslation(f.negate()).premultiply(yr(1/d)));let[p,u]=[s.getAttribute("position"),s.getAttribute("normal")];p.array.set(a.points),Ut(a,u.array),p.needsUpdate=u.needsUpdate=!0;let g={...o.chart,at:l,outline:m},w=vt*n.cellSize,b=o.frames.map(A=>x.lerp(w,A.radius,_(e))/d);return ke(o.layout,g,Z(g,b),s)}};function yr(i){return new T().makeScale(i,i,i)}function Ht({points:i},e){let t=new v;for(let r=0;r<i.length;r+=3)t.fromArray(i,r).applyMatrix4(e).toArray(i,r)}var gr=`
  uniform float swell, lift;
  attribute float radius;
  varying vec3 vSeen, vNormal;

  void main() {
    vec4 seen = modelViewMatrix * vec4(position + normal * radius * swell, 1.0);
    vSeen = seen.xyz;
    vNormal = normalMatrix * normal;
    gl_Position = projectionMatrix * lifted(seen, lift);
  }
`,wr=`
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
`;function R(i,e,t,r,o){let{colour:n,opacity:s=1,swell:a=1,lift:l={value:0}}=t;return j(e,P(i,{uniforms:{colour:{value:n},opacity:{value:s},swell:{value:a},lift:l},vertexShader:gr,fragmentShader:wr,...o}),r)}var br=120;function Te(i,[e,t],[r,o]){let n=Math.max(Math.abs(r-e)/i.width,Math.abs(o-t)/i.height),s=Math.max(4,Math.ceil(n*br));return Array.from({length:s+1},(a,l)=>k(i,x.lerp(e,r,l/s),x.lerp(t,o,l/s)))}function xr(i,{cell:e,from:t,to:r}){let[o,n]=ut(i,e),s=a=>{if(a===null)return[];let[l,c]=be(a);return Te(i,[o,n],[o+l/2,n+c/2]).slice(1)};return[...s(t).reverse(),k(i,o,n),...s(r)]}var Qt=1e-4;function jt(i,e){let t=[];for(let r of e.map(o=>xr(i,o))){let[o,n]=[t.at(-1),r[0]];o&&n&&(o.at(-1)?.distanceTo(n)??0)<Qt?o.push(...r.slice(1)):t.push(r)}return t}function Jt(i,e,t){let[r,o]=[i[0],i.at(-1)];if(!r||!o)return i;let n=i.findIndex(a=>a.distanceTo(r)>=e),s=i.findLastIndex(a=>a.distanceTo(o)>=t);return i.slice(n,s+1)}function V({tail:i,head:e,side:t},r,o=0){let[n,s]=be(t);return[x.lerp(i.x,e.x,r)-n*o,x.lerp(i.y,e.y,r)-s*o]}function Zt(i,{arrows:e}){let[t,r]=[ne(i,e[0]),ne(i,e[1])];return t.every((o,n)=>o.distanceTo(r[n]??o)<Qt)?[t]:[t,r]}function ne(i,e){return Te(i,V(e,0),V(e,1))}function Kt(i,e,t,r){let o=k(i,...e(0)),n=0;for(let s=r/2;s>r/4096;s/=2)k(i,...e(n+s)).distanceTo(o)<t&&(n+=s);return n}var Sr=5;function $t(i,e,t,r){return e.arrows.flatMap(o=>{let n=Math.hypot(o.head.x-o.tail.x,o.head.y-o.tail.y),s=n<Sr?[.5]:[.3,.75].map(a=>Math.round(a*n)/n);return s.flatMap(a=>{let l=Kt(i,h=>V(e.arrows[0],a-h),r,.4/s.length/t),c=Kt(i,h=>V(o,a,h),.85*r,1);return Array.from({length:t},(h,m)=>{let f=a+(m+1-t/2)*l;return Te(i,V(o,f),V(o,f-l,c))})})})}function ie({width:i,height:e,seams:t}){return[{side:0,tail:{x:0,y:0},head:{x:i,y:0}},{side:2,tail:{x:i,y:0},head:{x:i,y:e}},{side:4,tail:{x:0,y:e},head:{x:i,y:e}},{side:6,tail:{x:0,y:0},head:{x:0,y:e}}].filter(({side:o})=>!t.some(({arrows:n})=>n.some(s=>s.side===o)))}var C=8,Mr=Array.from({length:C},(i,e)=>{let t=2*Math.PI*e/C;return{cos:Math.cos(t),sin:Math.sin(t),toNext:(e+1)%C-e}}),Ie=[.5,1,Math.PI/2];function se(i){let e=i.filter(({curve:p})=>p.length>0),t=e.reduce((p,{curve:u})=>p+u.length+2*Ie.length,0),r=new Float32Array(3*C*t),o=new Float32Array(3*C*t),n=new Float32Array(C*t),s=new Uint32Array(6*C*(t-e.length)),[a,l,c,h]=[new v,new v,new v,new v],m=0,f=0;function d(p,u,g,w){let[b,A]=[Math.cos(g),Math.sin(g)];for(let{cos:ye,sin:lr,toNext:Re}of Mr)h.copy(a).multiplyScalar(A).addScaledVector(l,b*ye).addScaledVector(c,b*lr),h.toArray(o,3*m),p.toArray(r,3*m),n[m]=u,w&&(s[f]=s[f+3]=m-C,s[f+1]=m+Re-C,s[f+2]=s[f+4]=m+Re,s[f+5]=m,f+=6),m++}for(let{curve:p,radius:u}of e){let g=m;l.set(.31,.57,.76);for(let[w,b]of p.entries()){if(a.subVectors(p[w+1]??b,p[w-1]??b),a.lengthSq()===0&&a.set(1,0,0),a.normalize(),c.crossVectors(a,l.projectOnPlane(a).normalize()),w===0)for(let A of Ie.toReversed())d(b,u,-A,m>g);if(d(b,u,0,!0),w===p.length-1)for(let A of Ie)d(b,u,A,!0)}}return new M().setIndex(new B(s,1)).setAttribute("position",new B(r,3)).setAttribute("normal",new B(o,3)).setAttribute("radius",new B(n,1))}var Xt=.0075,Or=.045,Fr=[.66,.84,.73];function Cr({chart:i,layout:e},t){let r=e.seams.map((s,a)=>[...Zt(i,s).map(l=>({curve:l,radius:Xt})),...$t(i,s,a+1,Or).map(l=>({curve:l,radius:.85*Xt}))]),o=ie(e).map(s=>({curve:ne(i,s),radius:t?.006:.011})),n=e.cones.map(({x:s,y:a})=>({curve:[k(i,s,a)],radius:.019}));return[...r,o,n]}var ae=class extends S{plain;cords;constructor(e,t){super(),this.plain=t.theme==="plain";let r=[...e.layout.seams.map((o,n)=>t.palette(`seam-${n%6}`)),this.plain?t.palette("board-line"):Fr,t.palette(this.plain?"board-line":"accent")];this.cords=r.map(o=>R(t,new M,{colour:o},y.solid)),this.add(...this.cords),this.reshape(e)}reshape(e){let t=Cr(e,this.plain);for(let[r,o]of this.cords.entries())o.geometry.dispose(),o.geometry=se(t[r]??[]),o.visible=!!t[r]?.length}};function Yt(i,e,t){return e==="aimed"?W(i,"reach").filter(r=>Ke(r)===t):e==="reach"?Qe(W(i,e)):W(i,e)}var Pr={token:"mark-path",radius:.12,lift:.9,trim:0,opacity:1,behind:.3,glows:!0},Lr=[["last",{token:"mark-path",radius:.07,lift:.15,trim:.7,opacity:.9,behind:.25}],["reach",{token:"mark-reach",radius:.04,lift:.12,trim:0,opacity:.5,behind:0}],["hint",{token:"mark-hint",radius:.11,lift:.7,trim:.7,opacity:1,behind:.45}],["aimed",{token:"mark-route",radius:.12,lift:.7,trim:.5,opacity:1,behind:.45,glows:!0}],["check",{token:"mark-check",radius:.12,lift:.7,trim:.7,opacity:1,behind:.65,glows:!0}]],kr=.05,le=class extends S{constructor(t,r,o){super();this.style=r;this.pieceIn=o;let{token:n,opacity:s,behind:a,glows:l}=r,c={colour:t.palette(n),lift:this.lift,opacity:s},h={transparent:!0,depthWrite:!1,defines:{SHINING:!0}};if(this.passes=[R(t,this.geometry,c,y.cord,h)],a>0){let m={...h,depthFunc:Xe};this.passes.push(R(t,this.geometry,{...c,opacity:a},y.hidden,m))}if(l&&t.theme==="moonlit"){let m={...c,swell:4.5,opacity:.45};this.passes.push(R(t,this.geometry,m,y.glow,{...h,defines:{GLOW:!0}}))}this.add(...this.passes),this.visible=!1}style;pieceIn;passes;geometry=new M;lift={value:0};shown=[];shownOn;show(t,r){if(r.length===this.shown.length&&r.every((m,f)=>m===this.shown[f])&&(t===this.shownOn||r.length===0))return;[this.shown,this.shownOn]=[r,t];let{chart:n,frames:s}=t,a=this.pieceIn(t);this.lift.value=this.style.lift*a;let l=this.style.radius*Math.max(a,kr),c=m=>this.style.trim*(s[m?.cell??-1]?.radius??0),h=r.flatMap(m=>jt(n,m).map((f,d,{length:p})=>Jt(f,d===0?c(m[0]):0,d===p-1?c(m.at(-1)):0)));this.geometry.dispose(),this.geometry=se(h.map(m=>({curve:m,radius:l})));for(let m of this.passes)m.geometry=this.geometry;this.visible=r.length>0}},ce=class extends S{paths;routes;constructor(e){super();let t=({frames:r})=>r.map(({radius:o})=>o);this.paths=new le(e,Pr,r=>Math.max(...t(r))),this.routes=new Map(Lr.map(([r,o])=>[r,new le(e,o,n=>yt(t(n)))])),this.add(this.paths,...this.routes.values())}show(e,{paths:t,movement:r},o){this.paths.show(e,t);for(let[n,s]of this.routes)s.show(e,Yt(r,n,o))}};var me=192,q=108;function er(i,e){return`rgb(${i.palette(e.slice(2)).map(r=>Math.round(255*r)).join()})`}function Er(i,e,t){if(e.fill&&(i.fillStyle=er(t,e.fill)),"glyph"in e){i.font=`bold ${e.size}px ${t.glyphFont}`;let{actualBoundingBoxAscent:o,actualBoundingBoxDescent:n}=i.measureText(e.glyph);i.fillText(e.glyph,0,e.y+(o-n)/2);return}let r=new Path2D(e.path);e.fill&&i.fill(r),e.stroke&&(i.strokeStyle=er(t,e.stroke),i.lineWidth=e.strokeWidth??1,i.stroke(r))}var he=class{constructor(e){this.look=e}look;pictures={value:null};side={value:1};arts=[];slotOf(e){return this.arts.findIndex(({id:t})=>t===e.id)}stock(e){e.every(t=>this.slotOf(t)>=0)||(this.arts=[...new Map([...this.arts,...e].map(t=>[t.id,t])).values()],this.side.value=Math.ceil(Math.sqrt(this.arts.length)),this.pictures.value?.dispose(),this.pictures.value=Object.assign(new at(this.paint(this.side.value)),{flipY:!1,premultiplyAlpha:!0,anisotropy:4}))}paint(e){let t=document.createElement("canvas");t.width=t.height=e*me;let r=t.getContext("2d",{willReadFrequently:!0});if(!r)return t;r.lineCap=r.lineJoin="round",r.textAlign="center";let o=me/q;for(let[n,{layers:s}]of this.arts.entries()){let[a,l]=[n%e,Math.floor(n/e)];r.setTransform(o,0,0,o,(a+.5)*me,(l+.5)*me);for(let c of s)Er(r,c,this.look)}return t}};var U=50,Ge=4;function tr({tile:i,layers:e}){return i?[i]:e.flatMap(t=>"path"in t&&t.fill?[t.path]:[])}function Tr(i){let e=document.createElementNS("http://www.w3.org/2000/svg","path");e.setAttribute("d",i);let t=e.getTotalLength(),r=Math.max(1,Math.ceil(t/Ge));return Array.from({length:r+1},(o,n)=>new H().copy(e.getPointAtLength(n*t/r)))}function Ir(i){let e=document.createElement("canvas").getContext("2d"),t=i.map(o=>new Path2D(o)),r=({x:o,y:n})=>t.some(s=>e?.isPointInPath(s,o,n));return i.flatMap(o=>Tr(o).flatMap((n,s,a)=>{let l=a[s-1];if(!l||l.distanceTo(n)>1.01*Ge)return[];let c=l.clone().lerp(n,.5),h=new H(n.y-l.y,l.x-n.x).setLength(Ge/2),m=r(c.clone().add(h));return m===r(c.sub(h))?[]:[m?[l,n]:[n,l]]}))}function rr(i){let e=[],t=[],r=[],o=(s,a)=>{r.push(...[0,1,2,0,2,3].map(l=>e.length/3+l)),e.push(...s),t.push(...a,...a,...a,...a)};for(let[s,a]of Ir(i)){let[l,c,h,m]=[s.x/U,-s.y/U,a.x/U,-a.y/U];o([l,c,0,h,m,0,h,m,1,l,c,1],[...new H(m-c,l-h).normalize(),0])}let n=q/2/U;return o([-n,-n,1,n,-n,1,n,n,1,-n,n,1],[0,0,1]),new M().setIndex(r).setAttribute("position",new F(e,3)).setAttribute("normal",new F(t,3))}var Gr=`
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
`,Rr=`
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
`,Vr=.6,fe=class extends S{constructor(t,r){super();this.cells=t;this.look=r;this.atlas=new he(r);let o={pictures:this.atlas.pictures,side:this.atlas.side};this.material=P(r,{uniforms:o,vertexShader:Gr,fragmentShader:Rr,transparent:!0})}cells;look;atlas;material;squads=new Map;kits=new Map;show(t,r){let o=t.flatMap(n=>{let{art:s}=n.piece;return s?[{...n,art:s,...this.kitOf(s)}]:[]});this.atlas.stock(o.map(({art:n})=>n));for(let n of this.squads.values()){let{mesh:s,dress:a}=n,l=o.filter(c=>c.squad===n).flatMap(c=>D.map(h=>({...c,face:h})));for(let[c,{art:h,wall:m,piece:f,faint:d}]of l.entries())a.setXYZ(c,this.atlas.slotOf(h),d?Vr:1,+(f.facing===void 0)),s.setColorAt(c,m);J(s,l.map(({frame:c,face:h,piece:m,scale:f})=>X(c,h,m.facing??0,f))),a.needsUpdate=!0,s.instanceColor&&(s.instanceColor.needsUpdate=!0),s.renderOrder=r?y.solid:y.preview}}kitOf(t){let r=this.kits.get(t.id)??{squad:this.squadOf(t),wall:this.wallOf(t)};return this.kits.set(t.id,r),r}wallOf({layers:t}){return new tt().fromArray(this.look.palette((t[0]?.fill??"--man-outline").slice(2)))}squadOf(t){let r=tr(t),o=r.join(),n=this.squads.get(o);if(n)return n;let s=D.length*this.cells,a=new st(new Float32Array(3*s),3),l=z(rr(r).setAttribute("dress",a),this.material,y.solid,s),c={mesh:l,dress:a};return this.squads.set(o,c),this.add(l),c}};var or=`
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
`,nr=`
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
`;function Br({marks:i,movement:e}){return e?[[i.last,"square-last",.6],[[e.checked],"mark-check",.7],[[e.selected],"square-selected",.9]]:[]}function zr({width:i,height:e,stars:t=[]}){let r=new Uint8Array(4*i*e);for(let o of t)r[4*o+3]=255;return Object.assign(new K(r,i,e),{needsUpdate:!0})}var Dr=.8,pe=class extends S{constructor(t,r){super();this.form=t;this.look=r;let{width:o,height:n,ground:s}=t.layout,a=s!=="points";this.shadows=new Float32Array(4*o*n),this.shadowMap=new K(this.shadows,o,n,et,Ye),this.tints=new Uint8Array(4*o*n),this.tintMap=new K(this.tints,o,n);let l=ie(t.layout).map(({side:p})=>p),c=p=>l.includes(p)&&!a?.5:-1,h={board:{value:r.palette("board")},deep:{value:r.palette("board-deep")},ink:{value:r.palette("board-line")},highlight:{value:r.palette("mark-hover")},lightSquare:{value:r.palette("square-light")},darkSquare:{value:r.palette("square-dark")},stars:{value:zr(t.layout)},tints:{value:this.tintMap},ruled:{value:[c(6),c(0),o-c(2),n-c(4)]},stones:{value:this.shadowMap},hovered:this.hovered,lineWidth:this.lineWidth,opacity:this.opacity},m={SQUARES:a,STARRED:t.layout.stars!==void 0,CHEQUERED:s==="chequered",LINE_SHIFT:a?"0.5":"0.0",SHADOW:a?"0.4":"0.62"},f=(p,u)=>{let g={uniforms:h,vertexShader:or,fragmentShader:nr,side:Je,transparent:!0},w={...m,...u.defines};return j(t.mesh,P(r,{...g,...u,defines:w}),p)},d={transparent:!1,blending:Ze,blendSrcAlpha:$e,depthWrite:!1};this.glass.add(f(y.veil,{defines:{VEIL:!0},...d})),this.glass.add(f(y.depth,{defines:{DEPTH:!0},colorWrite:!1})),this.add(this.glass,f(y.board,{}))}form;look;hovered={value:[-1,-1]};lineWidth={value:1};opacity={value:1};shadows;shadowMap;tints;tintMap;glass=new S;reshape(t){t.mesh!==this.form.mesh&&this.form.mesh.dispose(),this.form=t,this.traverse(r=>{r instanceof it&&(r.geometry=t.mesh)})}setSeeThrough(t){this.glass.visible=t}setShaped(t){this.opacity.value=this.glass.visible?1-.7*t:1}setLineWidth(t){this.lineWidth.value=t}show(t,r){let{frames:o,layout:n}=this.form;this.hovered.value=r===null?[-1,-1]:[r%n.width,Math.floor(r/n.width)],this.shadows.fill(0);for(let[s,{art:a}]of t.pieces){let l=o[s];l&&this.shadows.set([...l.centre,l.radius*(a?Dr:1)],4*s)}this.tints.fill(0);for(let[s,a,l]of Br(t)){let c=[...this.look.palette(a),l].map(h=>255*h);for(let h of s)h!==null&&o[h]&&this.tints.set(c,4*h)}this.shadowMap.needsUpdate=this.tintMap.needsUpdate=!0}};function ir({pieces:i,preview:e,targets:t,marks:r,movement:o,study:n},s,a,l){let c=(m,f,d)=>{let p=a[m],u=d?1:l(m)*(m===o?.selected?1.15:1);return p?[{piece:f,frame:p,scale:u,faint:d}]:[]},h=[...new Set([s??-1,...r.pending])].filter(m=>t.has(m)&&!i.has(m));return[...[...i].flatMap(([m,f])=>c(m,f,n?.dead.has(m)??!1)),...h.flatMap(m=>e?c(m,e,!0):[])]}var Nr=[0,22,42,60,76,90].map(i=>{let e=i*Math.PI/180;return[Math.sin(e),Math.cos(e)]}),_r=[[0,.92],[.68,.88],[.86,.78],[.97,.5],[1,0]];function sr(i,e,t){let r=[...i,...i.toReversed().slice(1).map(([a,l])=>[a,-l])],o=[],n=[];for(let[a,[l,c]]of r.entries())for(let h=0;h<e;h++){let m=2*Math.PI*h/e,f=l*(1-t*l**4*(1-Math.abs(Math.cos(Ce*m/2))));o.push(f*Math.cos(m),f*Math.sin(m),c*N);let d=a*e+h,p=a*e+(h+1)%e;a>0&&n.push(d-e,d,p,d-e,p,p-e)}let s=new M().setIndex(n).setAttribute("position",new F(o,3));return s.computeVertexNormals(),s}var qr=`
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
`,Ur=`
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
      vec3 unsquash = vec3(1.0, 1.0, ${(1/N).toFixed(2)});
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
`;function ar(i,e){let t=e.theme==="moonlit",r=t&&i===0,o=t?At(r?St:Mt):null,n=a=>P(e,{vertexShader:qr,fragmentShader:Ur,defines:{BAKED:r},transparent:a<1,depthWrite:a===1,uniforms:{colour:{value:e.palette(i===0?"stone-dark":"stone-light")},outline:{value:e.palette("stone-dark")},opacity:{value:a},relief:{value:o}}});return{geometry:r?sr(_r,4*Ce,.13):sr(Nr,28,0),solid:n(1),faint:n(.6)}}var de=class extends S{sets;constructor(e,t){super(),this.sets=[0,1].flatMap(r=>{let{geometry:o,solid:n,faint:s}=ar(r,t);return[{owner:r,faint:!1,mesh:z(o,n,y.solid,e)},{owner:r,faint:!0,mesh:z(o,s,y.preview,e)}]}),this.add(...this.sets.map(({mesh:r})=>r))}show(e){for(let{owner:t,faint:r,mesh:o}of this.sets){let n=e.filter(s=>!s.piece.art&&s.piece.owner===t&&s.faint===r);J(o,n.map(({frame:s,scale:a})=>$(s,a)))}}};var ue=class extends rt{constructor(t,r){super();this.form=t;this.sheet=new pe(t,r),this.borders=new ae(t,r),this.stones=new de(t.frames.length,r),this.men=new fe(t.frames.length,r),this.marks=new xt(t.frames,r),this.lines=new ce(r),this.add(this.sheet,this.borders,this.stones,this.men,this.marks,this.lines)}form;sheet;borders;stones;men;marks;lines;arrivals=new bt;reshape(t,r){this.form=t,this.sheet.reshape(t),this.borders.reshape(t),this.marks.reshape(t.frames),this.show(r,!1)}show(t,r){let{scene:o,hovered:n,seeThrough:s}=t;this.sheet.setSeeThrough(s),this.sheet.show(o,n),this.marks.show(o,n,s),this.lines.show(this.form,o,n),this.arrivals.note(o.pieces,r,performance.now()),this.place(t,performance.now())}advance(t,r){return this.arrivals.settling?(this.arrivals.advance(r),this.place(t,r),this.arrivals.settling):!1}place({scene:t,hovered:r,seeThrough:o},n){let s=ir(t,r,this.form.frames,a=>this.arrivals.scaleOf(a,n));this.stones.show(s),this.men.show(s,o)}};var ve=class{constructor(e,t,r){this.fold=t;this.events=r;this.stage=Pt.open(e,(o,n)=>this.draw(o,n),r.unavailable),this.stage?wt(e,this.intents(),this.closing.signal):r.unavailable(),this.closing.signal.addEventListener("abort",this.followFold())}fold;events;stage;closing=new AbortController;exhibit;held=!1;flipped=!1;facing=new L;tapped=null;rig=new Ct(()=>{this.tapped=null,this.stage?.invalidate()});load(e,t){if(!this.stage)return;let r=this.exhibit;r&&Fe(r.model);let o=r?.form.layout.surface===e?.layout.surface;this.exhibit=e&&{folded:e,form:e,share:O,model:new ue(e,t)},e&&this.rig.jumpTo(o?this.rig.heading:Q(e.chart,this.flipped)),o||(this.facing=this.rig.heading.turn),this.stage.invalidate()}flip(e){e!==this.flipped&&(this.flipped=e,this.exhibit&&(this.facing=Q(this.exhibit.form.chart,e).turn,this.exhibit.share=null,this.home()))}show(e){let{exhibit:t}=this;if(!t)return;let r=t.showing?Ot(t.showing.scene,e.scene):Ft(e.scene);t.showing=e,t.model.show(e,!We()),r!==void 0&&!this.held&&this.reveal(r),this.stage?.invalidate()}zoom(e){this.rig.zoom(e)}home(){if(!this.exhibit)return;let{form:e}=this.exhibit;this.rig.turnTo(this.shareOf(e)===O?Q(e.chart,this.flipped):Ae(this.facing))}close(){this.closing.abort(),this.exhibit&&Fe(this.exhibit.model),this.exhibit=void 0,this.stage?.close()}shareOf({layout:e}){return je(e)?this.fold.share.peek():O}followFold(){let{fold:e,rig:t}=this,r=e.share.peek()===O,o=e.heading.peek();return Be(()=>{let[n,s]=[e.share.value===O,e.heading.value];r&&(this.facing=t.heading.turn),(r&&!n||s===xe&&o!==xe)&&t.turnTo(Ae(this.facing)),[r,o]=[n,s],this.stage?.invalidate()})}bend(e,t){let r=this.shareOf(e.folded);r!==e.share&&(r!==O&&(e.folding??=new oe(e.folded)),e.share=r,e.form=e.folding?.formAt(r,this.facing,this.flipped)??e.folded,e.model.reshape(e.form,t))}reveal(e){let{exhibit:t,stage:r,rig:o}=this;!t||!r||e===this.tapped||this.shareOf(t.form)!==O||Dt(t.form,o.heading,r.box,e)||o.turnTo(Nt(t.form,o.heading,r.box,e))}cellAt(e){if(!this.exhibit?.showing||!this.stage||this.fold.heading.peek()!==null)return null;let{form:t,showing:r}=this.exhibit,o=ht(I(t.chart,this.rig.pose,this.stage.box),e);return t.picker.pick(o,r.scene.pieces,r.seeThrough)}intents(){return{...this.rig.steering,point:e=>this.events.hover(e&&this.cellAt(e)),tap:(e,t)=>{this.tapped=this.cellAt(e),this.tapped!==null&&this.events.pick(this.tapped,t)},hold:e=>{this.held=e,e&&this.rig.halt()}}}draw(e,t){let{exhibit:r,stage:o}=this;if(!r?.showing||!o)return e.clear(),!1;let n=this.fold.advance(t);this.bend(r,r.showing);let{form:s,model:a}=r,l=this.rig.advance(t),{box:c}=o,h=Math.min(c.width,c.height)*this.rig.pose.zoom/450;a.sheet.setLineWidth(e.getPixelRatio()*x.clamp(h,1,2.6)),a.sheet.setShaped(_(this.shareOf(s)));let m=a.advance(r.showing,t);return e.render(a,I(s.chart,this.rig.pose,c)),m||l||n}};function ci(i){let{layout:e,scene:t,seeThrough:r,fold:o,flipped:n=!1}=i,[s,a]=[i.hover.value,Ue.value],l=_t(e),{host:c,viewer:h,attributes:m}=gt(i,(f,d)=>new ve(f,o,d));return E(()=>h.current?.flip(n),[n]),E(()=>{l==="none"?He():c.current&&h.current?.load(l==="pending"?void 0:l,ft(c.current,a))},[l,a]),E(()=>h.current?.show({scene:t,hovered:s,seeThrough:r}),[l,a,t,s,r]),we("div",{...m,"aria-busy":l==="pending",children:l==="pending"&&o.share.value===O&&we(qe,{surface:e.surface,theme:a,motif:e.ground})})}export{ci as SolidBoard};
