import{a as ve,b as xe}from"/assets/chunk-WWMXS3RN.js";import{d as we}from"/assets/chunk-F3Z6NX5R.js";import{$ as Ke,A as ae,B as Re,C as Be,D as C,E as le,F as Ve,G as Ne,H as v,I as S,J as G,K as F,L as D,M as ce,N as _e,O as Ge,P as A,Q as T,R as I,S as De,T as z,U as q,V as ze,W as qe,X as Ue,Y as We,Z as pe,_ as He,a as be,aa as je,b as Se,ba as Ze,c as Me,ca as $e,d as Ae,da as Xe,e as Ce,f as Pe,h as M,i as N,j as y,l as w,m as Oe,n as Le,o as Ee,p as ke,q as g,r as ie,s as x,t as se,u as _,v as Fe,w as Te,z as Ie}from"/assets/chunk-63HIFFN3.js";import{a as ye,b as ge}from"/assets/chunk-EVZ23QX4.js";import"/assets/chunk-4NWCWWEP.js";import{a as Qe,b as Je}from"/assets/chunk-Y2PRYSSV.js";import"/assets/chunk-CGGBT2AC.js";import"/assets/chunk-T57V533V.js";import"/assets/chunk-F57T46HI.js";import{b as ne}from"/assets/chunk-ILRK3R7H.js";import{e as he,f as b,h as V,i as re,l as oe}from"/assets/chunk-HXXYURQ7.js";var de=new Map;function Ye({width:i,height:e,next:r}){let t={width:i,height:e,next:r},o=JSON.stringify(t),n=de.get(o)??Ct(t).then(we);return de.set(o,n),n.catch(()=>de.delete(o)),n}async function Ct(i){let e=new Worker("/assets/fitter-13850f15cf.js");return new Promise((r,t)=>{e.onmessage=({data:o})=>r(o),e.onerror=()=>t(new Error("the shape's worker failed")),e.postMessage(i)}).finally(()=>e.terminate())}function Pt({arrows:[i,e]}){return(i.head.x-i.tail.x)*(e.head.x-e.tail.x)+(i.head.y-i.tail.y)*(e.head.y-e.tail.y)<0}function et(i,{width:e,height:r,seams:t}){let o=t.filter(Pt),n=({arrows:[{tail:l,head:a}]})=>l.y===a.y;return(o.length>0?o.every(n):r>e)?(l,a)=>i(1-a,l):i}var tt=104;function rt(i){let e=Math.ceil(tt/i.width),r=Math.ceil(tt/i.height),t=e*i.width,o=r*i.height,n=[],s=[],l=[],a=[];for(let p=0;p<=o;p++)for(let d=0;d<=t;d++){let m=i.at(d/t,p/o);n.push(...m),s.push(...ge(i.at,d/t,p/o,1e-4).front),l.push(d/e,p/r),a.push(...ve(m))}let c=[];for(let p=0;p<i.width*i.height;p++)for(let d=0;d<e*r;d++){let m=p%i.width*e+d%e,u=(Math.floor(p/i.width)*r+Math.floor(d/e))*(t+1)+m,h=u+t+1;c.push(u,h,u+1,u+1,h,h+1)}return new x().setIndex(c).setAttribute("position",new g(n,3)).setAttribute("normal",new g(s,3)).setAttribute("uv",new g(l,2)).setAttribute("grain",new g(a,2))}function ot(i,e,r){let t=i.index?.array??new Uint16Array,o=t.length/r;return Array.from(t.subarray(e*o,(e+1)*o))}var Ot=new ie(new y,1),Lt=new ke(new y(-.75,-.75,0),new y(.75,.75,1)),Et=.3,kt=Array.from({length:160},(i,e)=>new y().setFromSphericalCoords(1,Math.acos(1-(e+.5)/80),e*Math.PI*(3-Math.sqrt(5)))),U=class{constructor(e,r,t){this.eyeAt=t;let o=e.getAttribute("position"),n=Array.from({length:o.count},(s,l)=>new y().fromBufferAttribute(o,l));this.tiles=r.map((s,l)=>{let a=ot(e,l,r.length).flatMap(d=>n[d]??[]),c=Array.from({length:a.length/3},(d,m)=>new Ee(...a.slice(3*m,3*m+3))),p=new ie().setFromPoints(a);return p.radius*=1.01,{frame:s,bounds:p,triangles:c}})}eyeAt;tiles;buried=new Map;pick(e,r,t){let o=[...this.piecesOn(e,r),...this.facesOn(e)].sort((l,a)=>l.distance-a.distance),n=o[0]?.cell??null;if(n===null||!t)return n;let s=n;for(let{cell:l}of o)this.miss(e,l)<Math.min(1,this.miss(e,s)-.02)&&this.isBuried(l)&&(s=l);return s}sees(e,r){let t=this.tiles[r]?.frame;if(!t)return!1;let o=new se(e).lookAt(t.centre);return Math.abs(o.direction.dot(t.front))>Et&&this.pick(o,[],!1)===r}vantage(e,r){let t=this.tiles[e]?.frame;if(!t)return;let o=n=>Math.abs(n.dot(t.front))+.3*n.dot(r)+.4*n.dot(t.centre);return[t.front,t.front.clone().negate(),...kt].sort((n,s)=>o(s)-o(n)).find(n=>this.sees(this.eyeAt(n),e))}isBuried(e){let r=this.tiles[e]?.frame;if(r&&!this.buried.has(e)){let t=o=>this.sees(r.centre.clone().addScaledVector(r.front,o),e);this.buried.set(e,!t(3)&&!t(-3))}return this.buried.get(e)??!1}miss(e,r){let t=this.tiles[r]?.frame;return t?e.distanceToPoint(t.centre)/t.radius:1/0}*facesOn(e){let r=new se(e.origin.clone().add({x:1e-7,y:3e-7,z:7e-7}),e.direction),t=new y;for(let[o,{bounds:n,triangles:s}]of this.tiles.entries())if(r.intersectsSphere(n))for(let{a:l,b:a,c}of s)r.intersectTriangle(l,a,c,!1,t)&&(yield{cell:o,distance:t.distanceTo(r.origin)})}*piecesOn(e,r){for(let[t,{art:o}]of r){let n=this.tiles[t]?.frame;if(!n||this.miss(e,t)>2)continue;let s=o?T.map(l=>q(n,l,0)):[z(n).scale(new y(1,1,I))];for(let l of s){let a=e.clone().applyMatrix4(l.clone().invert()),c=o?a.intersectBox(Lt,new y):a.intersectSphere(Ot,new y);c&&(yield{cell:t,distance:c.applyMatrix4(l).distanceTo(e.origin)})}}}};function nt(i){let e=ye(i.surface);return e&&st(i,{...e,at:et(e.at,i)})}function it(i,e){return st(i,{at:e,home:[0,0,1]})}function st(i,e){let r=_e(i,e),t=De(r),o=rt(r),n=new U(o,t,s=>s.clone().setLength(Ie));return{layout:i,chart:r,frames:t,mesh:o,picker:n}}function at(i,e,r,t){let o=i.frames[t],n=C(i.chart,e,r);if(!o||!i.picker.sees(n.position,t))return null;let{x:s,y:l}=le(n,o.centre);return Math.max(Math.abs(s),Math.abs(l))>.98?null:{x:(1+s)/2*r.width,y:(1-l)/2*r.height}}function lt(i,e,r,t){let o=i.frames[t];if(!o)return e;let n=new y(0,0,1).applyQuaternion(e.turn),s=o.front.clone().multiplyScalar(o.front.dot(n)<0?-1:1),l=new y(0,1,0);i.layout.ground!=="points"&&l.applyQuaternion(e.turn);let a={...e,turn:Re(i.picker.vantage(t,n)??s,l)};return Be(a,le(C(i.chart,a,r),o.centre).negate())}function ct(i){let e=re(()=>JSON.stringify(i),[i]),r=re(()=>i.surface==="genus2"?"pending":nt(i)??"none",[e]),[t,o]=he();return b(()=>{if(r!=="pending")return;let n=!0;return Ye(i).then(s=>n&&o({description:e,form:it(i,s)}),()=>n&&o({description:e,form:"none"})),()=>{n=!1}},[e]),t?.description===e?t.form:r}var Ft=`
  uniform float swell, lift;
  attribute float radius;
  varying vec3 vSeen, vNormal;

  void main() {
    vec4 seen = modelViewMatrix * vec4(position + normal * radius * swell, 1.0);
    vSeen = seen.xyz;
    vNormal = normalMatrix * normal;
    gl_Position = projectionMatrix * lifted(seen, lift);
  }
`,Tt=`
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
`;function P(i,e,r,t,o){let{colour:n,opacity:s=1,swell:l=1,lift:a=0}=r;return G(e,S(i,{uniforms:{colour:{value:n},opacity:{value:s},swell:{value:l},lift:{value:a}},vertexShader:Ft,fragmentShader:Tt,...o}),t)}var It=120;function me(i,[e,r],[t,o]){let n=Math.max(Math.abs(t-e)/i.width,Math.abs(o-r)/i.height),s=Math.max(4,Math.ceil(n*It));return Array.from({length:s+1},(l,a)=>A(i,M.lerp(e,t,a/s),M.lerp(r,o,a/s)))}function Rt(i,{cell:e,from:r,to:t}){let[o,n]=Ge(i,e),s=l=>{if(l===null)return[];let[a,c]=ne(l);return me(i,[o,n],[o+a/2,n+c/2]).slice(1)};return[...s(r).reverse(),A(i,o,n),...s(t)]}function dt(i,e){return e.flatMap((r,t)=>Rt(i,r).slice(t>0?1:0))}function mt(i,e,r){let[t,o]=[i[0],i.at(-1)];if(!t||!o)return i;let n=i.findIndex(l=>l.distanceTo(t)>=e),s=i.findLastIndex(l=>l.distanceTo(o)>=r);return i.slice(n,s+1)}function O({tail:i,head:e,side:r},t,o=0){let[n,s]=ne(r);return[M.lerp(i.x,e.x,t)-n*o,M.lerp(i.y,e.y,t)-s*o]}function fe(i,e){return me(i,O(e,0),O(e,1))}function pt(i,e,r,t){let o=A(i,...e(0)),n=0;for(let s=t/2;s>t/4096;s/=2)A(i,...e(n+s)).distanceTo(o)<r&&(n+=s);return n}var Bt=5;function ft(i,e,r,t){return e.arrows.flatMap(o=>{let n=Math.hypot(o.head.x-o.tail.x,o.head.y-o.tail.y),s=n<Bt?[.5]:[.3,.75].map(l=>Math.round(l*n)/n);return s.flatMap(l=>{let a=pt(i,p=>O(e.arrows[0],l-p),t,.4/s.length/r),c=pt(i,p=>O(o,l,p),.85*t,1);return Array.from({length:r},(p,d)=>{let m=l+(d+1-r/2)*a;return me(i,O(o,m),O(o,m-a,c))})})})}function W({width:i,height:e,seams:r}){return[{side:0,tail:{x:0,y:0},head:{x:i,y:0}},{side:2,tail:{x:i,y:0},head:{x:i,y:e}},{side:4,tail:{x:0,y:e},head:{x:i,y:e}},{side:6,tail:{x:0,y:0},head:{x:0,y:e}}].filter(({side:o})=>!r.some(({arrows:n})=>n.some(s=>s.side===o)))}var L=8,ut=[.5,1,Math.PI/2];function H(i){let e=[],r=[],t=[],o=[];for(let{curve:n,radius:s}of i){let l=t.length,a=new y(.31,.57,.76);for(let[c,p]of n.entries()){let d=(n[c+1]??p).clone().sub(n[c-1]??p);d.lengthSq()===0&&d.set(1,0,0),d.normalize(),a.projectOnPlane(d).normalize();let m=c===0?ut.map(f=>-f).reverse():[];for(let f of[...m,0,...c===n.length-1?ut:[]]){let u=t.length;for(let h=0;h<L;h++){let E=a.clone().applyAxisAngle(d,2*Math.PI*h/L);r.push(...E.multiplyScalar(Math.cos(f)).addScaledVector(d,Math.sin(f))),e.push(...p),t.push(s);let k=u+h,te=u+(h+1)%L;u>l&&o.push(k-L,te-L,te,k-L,te,k)}}}}return new x().setIndex(o).setAttribute("position",new g(e,3)).setAttribute("normal",new g(r,3)).setAttribute("radius",new g(t,1))}var Vt=6,Nt=.0075,_t=.045,Gt=[.66,.84,.73];function ht({chart:i,layout:e},r){let t=r.theme==="plain",o=new w,n=(a,c)=>{c.length>0&&o.add(P(r,H(c),{colour:a},v.solid))};for(let[a,c]of e.seams.entries()){let d=[fe(i,c.arrows[0]),...ft(i,c,a+1,_t)].map((m,f)=>({curve:m,radius:Nt*(f===0?1:.85)}));n(r.palette(`seam-${a%Vt}`),d)}let s=W(e).map(a=>({curve:fe(i,a),radius:t?.006:.011}));n(t?r.palette("board-line"):Gt,s);let l=e.cones.map(({x:a,y:c})=>({curve:[A(i,a,c)],radius:.019}));return n(r.palette(t?"board-line":"accent"),l),o}function Dt(i){let e=(r,t)=>r.length<t.length&&r.every(({cell:o,from:n},s)=>o===t[s]?.cell&&n===t[s].from);return i.filter(r=>!i.some(t=>e(r,t)))}function vt(i,e,r){let t=i.filter(o=>o.kind===(e==="aimed"?"reach":e)).map(({steps:o})=>o);return e==="aimed"?t.filter(o=>o.at(-1)?.cell===r):e==="reach"?Dt(t):t}var zt={token:"mark-path",radius:.12,lift:.9,trim:0,opacity:1,behind:.3,glows:!0},qt=[["last",{token:"mark-path",radius:.07,lift:.15,trim:.7,opacity:.9,behind:.25}],["reach",{token:"mark-reach",radius:.04,lift:.12,trim:0,opacity:.5,behind:0}],["hint",{token:"mark-hint",radius:.11,lift:.7,trim:.7,opacity:1,behind:.45}],["aimed",{token:"mark-route",radius:.12,lift:.7,trim:.5,opacity:1,behind:.45,glows:!0}],["check",{token:"mark-check",radius:.12,lift:.7,trim:.7,opacity:1,behind:.65,glows:!0}]],Ut=.05,K=class extends w{constructor(r,t,o,n){super();this.form=r;this.style=o;this.piece=n;let{token:s,lift:l,opacity:a,behind:c,glows:p}=o,d={colour:t.palette(s),lift:l*n,opacity:a},m={transparent:!0,depthWrite:!1,defines:{SHINING:!0}};if(this.passes=[P(t,this.geometry,d,v.cord,m)],c>0){let f={...m,depthFunc:Ae};this.passes.push(P(t,this.geometry,{...d,opacity:c},v.hidden,f))}if(p&&t.theme==="moonlit"){let f={...d,swell:4.5,opacity:.45};this.passes.push(P(t,this.geometry,f,v.glow,{...m,defines:{GLOW:!0}}))}this.add(...this.passes),this.visible=!1}form;style;piece;passes;geometry=new x;shown=[];show(r){if(r.length===this.shown.length&&r.every((a,c)=>a===this.shown[c]))return;this.shown=r;let{chart:t,frames:o}=this.form,n=this.style.radius*Math.max(this.piece,Ut),s=a=>this.style.trim*(o[a?.cell??-1]?.radius??0),l=r.map(a=>mt(dt(t,a),s(a[0]),s(a.at(-1))));this.geometry.dispose(),this.geometry=H(l.map(a=>({curve:a,radius:n})));for(let a of this.passes)a.geometry=this.geometry;this.visible=r.length>0}},j=class extends w{paths;routes;constructor(e,r){super();let t=e.frames.map(({radius:o})=>o);this.paths=new K(e,r,zt,Math.max(...t)),this.routes=new Map(qt.map(([o,n])=>[o,new K(e,r,n,ze(t))])),this.add(this.paths,...this.routes.values())}show({paths:e,movement:r},t){this.paths.show(e);for(let[o,n]of this.routes)n.show(vt(r?.routes??[],o,t))}};var Q=192,R=108;function yt(i,e){return`rgb(${i.palette(e.slice(2)).map(t=>Math.round(255*t)).join()})`}function Wt(i,e,r){if(e.fill&&(i.fillStyle=yt(r,e.fill)),"glyph"in e){i.font=`bold ${e.size}px ${r.glyphFont}`;let{actualBoundingBoxAscent:o,actualBoundingBoxDescent:n}=i.measureText(e.glyph);i.fillText(e.glyph,0,e.y+(o-n)/2);return}let t=new Path2D(e.path);e.fill&&i.fill(t),e.stroke&&(i.strokeStyle=yt(r,e.stroke),i.lineWidth=e.strokeWidth??1,i.stroke(t))}var J=class{constructor(e){this.look=e}look;pictures={value:null};side={value:1};arts=[];slotOf(e){return this.arts.findIndex(({id:r})=>r===e.id)}stock(e){e.every(r=>this.slotOf(r)>=0)||(this.arts=[...new Map([...this.arts,...e].map(r=>[r.id,r])).values()],this.side.value=Math.ceil(Math.sqrt(this.arts.length)),this.pictures.value?.dispose(),this.pictures.value=Object.assign(new Te(this.paint(this.side.value)),{flipY:!1,premultiplyAlpha:!0,anisotropy:4}))}paint(e){let r=document.createElement("canvas");r.width=r.height=e*Q;let t=r.getContext("2d",{willReadFrequently:!0});if(!t)return r;t.lineCap=t.lineJoin="round",t.textAlign="center";let o=Q/R;for(let[n,{layers:s}]of this.arts.entries()){let[l,a]=[n%e,Math.floor(n/e)];t.setTransform(o,0,0,o,(l+.5)*Q,(a+.5)*Q);for(let c of s)Wt(t,c,this.look)}return r}};var B=50,ue=4;function gt({tile:i,layers:e}){return i?[i]:e.flatMap(r=>"path"in r&&r.fill?[r.path]:[])}function Ht(i){let e=document.createElementNS("http://www.w3.org/2000/svg","path");e.setAttribute("d",i);let r=e.getTotalLength(),t=Math.max(1,Math.ceil(r/ue));return Array.from({length:t+1},(o,n)=>new N().copy(e.getPointAtLength(n*r/t)))}function Kt(i){let e=document.createElement("canvas").getContext("2d"),r=i.map(o=>new Path2D(o)),t=({x:o,y:n})=>r.some(s=>e?.isPointInPath(s,o,n));return i.flatMap(o=>Ht(o).flatMap((n,s,l)=>{let a=l[s-1];if(!a||a.distanceTo(n)>1.01*ue)return[];let c=a.clone().lerp(n,.5),p=new N(n.y-a.y,a.x-n.x).setLength(ue/2),d=t(c.clone().add(p));return d===t(c.sub(p))?[]:[d?[a,n]:[n,a]]}))}function wt(i){let e=[],r=[],t=[],o=(s,l)=>{t.push(...[0,1,2,0,2,3].map(a=>e.length/3+a)),e.push(...s),r.push(...l,...l,...l,...l)};for(let[s,l]of Kt(i)){let[a,c,p,d]=[s.x/B,-s.y/B,l.x/B,-l.y/B];o([a,c,0,p,d,0,p,d,1,a,c,1],[...new N(d-c,a-p).normalize(),0])}let n=R/2/B;return o([-n,-n,1,n,-n,1,n,n,1,-n,n,1],[0,0,1]),new x().setIndex(t).setAttribute("position",new g(e,3)).setAttribute("normal",new g(r,3))}var jt=`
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
    vec2 inSlot = 0.5 + vec2(position.x, -position.y) * ${(50/R).toFixed(5)};
    vPicture = (vec2(dress.x - row * side, row) + inSlot) / side;
    vOpacity = dress.y;
    vTop = normal.z;
    gl_Position = projectionMatrix * vec4(vSeen, 1.0);
  }
`,Qt=`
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
`,Jt=.6,Z=class extends w{constructor(r,t){super();this.cells=r;this.look=t;this.atlas=new J(t);let o={pictures:this.atlas.pictures,side:this.atlas.side};this.material=S(t,{uniforms:o,vertexShader:jt,fragmentShader:Qt,transparent:!0})}cells;look;atlas;material;squads=new Map;kits=new Map;show(r,t){let o=r.flatMap(n=>{let{art:s}=n.piece;return s?[{...n,art:s,...this.kitOf(s)}]:[]});this.atlas.stock(o.map(({art:n})=>n));for(let n of this.squads.values()){let{mesh:s,dress:l}=n,a=o.filter(c=>c.squad===n).flatMap(c=>T.map(p=>({...c,face:p})));for(let[c,{art:p,wall:d,piece:m,faint:f}]of a.entries())l.setXYZ(c,this.atlas.slotOf(p),f?Jt:1,+(m.facing===void 0)),s.setColorAt(c,d);D(s,a.map(({frame:c,face:p,piece:d,scale:m})=>q(c,p,d.facing??0,m))),l.needsUpdate=!0,s.instanceColor&&(s.instanceColor.needsUpdate=!0),s.renderOrder=t?v.solid:v.preview}}kitOf(r){let t=this.kits.get(r.id)??{squad:this.squadOf(r),wall:this.wallOf(r)};return this.kits.set(r.id,t),t}wallOf({layers:r}){return new Oe().fromArray(this.look.palette((r[0]?.fill??"--man-outline").slice(2)))}squadOf(r){let t=gt(r),o=t.join(),n=this.squads.get(o);if(n)return n;let s=T.length*this.cells,l=new Fe(new Float32Array(3*s),3),a=F(wt(t).setAttribute("dress",l),this.material,v.solid,s),c={mesh:a,dress:l};return this.squads.set(o,c),this.add(a),c}};var xt=`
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
`,bt=`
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
`;function Zt({marks:i,movement:e}){return e?[[i.last,"square-last",.6],[[e.checked],"mark-check",.7],[[e.selected],"square-selected",.9]]:[]}function $t({width:i,height:e,stars:r=[]}){let t=new Uint8Array(4*i*e);for(let o of r)t[4*o+3]=255;return Object.assign(new _(t,i,e),{needsUpdate:!0})}var Xt=.8,$=class extends w{constructor(r,t){super();this.form=r;this.look=t;let{width:o,height:n,ground:s}=r.layout,l=s!=="points";this.shadows=new Float32Array(4*o*n),this.shadowMap=new _(this.shadows,o,n,Pe,Ce),this.tints=new Uint8Array(4*o*n),this.tintMap=new _(this.tints,o,n);let a=W(r.layout).map(({side:u})=>u),c=u=>a.includes(u)&&!l?.5:-1,p={board:{value:t.palette("board")},deep:{value:t.palette("board-deep")},ink:{value:t.palette("board-line")},highlight:{value:t.palette("mark-hover")},lightSquare:{value:t.palette("square-light")},darkSquare:{value:t.palette("square-dark")},stars:{value:$t(r.layout)},tints:{value:this.tintMap},ruled:{value:[c(6),c(0),o-c(2),n-c(4)]},stones:{value:this.shadowMap},hovered:this.hovered,lineWidth:this.lineWidth,opacity:this.opacity},d={SQUARES:l,STARRED:r.layout.stars!==void 0,CHEQUERED:s==="chequered",LINE_SHIFT:l?"0.5":"0.0",SHADOW:l?"0.4":"0.62"},m=(u,h)=>{let E={uniforms:p,vertexShader:xt,fragmentShader:bt,side:be,transparent:!0},k={...d,...h.defines};return G(r.mesh,S(t,{...E,...h,defines:k}),u)},f={transparent:!1,blending:Se,blendSrcAlpha:Me,depthWrite:!1};this.glass.add(m(v.veil,{defines:{VEIL:!0},...f})),this.glass.add(m(v.depth,{defines:{DEPTH:!0},colorWrite:!1})),this.add(this.glass,m(v.board,{}))}form;look;hovered={value:[-1,-1]};lineWidth={value:1};opacity={value:1};shadows;shadowMap;tints;tintMap;glass=new w;setSeeThrough(r){this.glass.visible=r,this.opacity.value=r?.3:1}setLineWidth(r){this.lineWidth.value=r}show(r,t){let{frames:o,layout:n}=this.form;this.hovered.value=t===null?[-1,-1]:[t%n.width,Math.floor(t/n.width)],this.shadows.fill(0);for(let[s,{art:l}]of r.pieces){let a=o[s];a&&this.shadows.set([...a.centre,a.radius*(l?Xt:1)],4*s)}this.tints.fill(0);for(let[s,l,a]of Zt(r)){let c=[...this.look.palette(l),a].map(p=>255*p);for(let p of s)p!==null&&o[p]&&this.tints.set(c,4*p)}this.shadowMap.needsUpdate=this.tintMap.needsUpdate=!0}};function St({pieces:i,preview:e,targets:r,marks:t,movement:o,study:n},s,l,a){let c=(d,m,f)=>{let u=l[d],h=f?1:a(d)*(d===o?.selected?1.15:1);return u?[{piece:m,frame:u,scale:h,faint:f}]:[]},p=[...new Set([s??-1,...t.pending])].filter(d=>r.has(d)&&!i.has(d));return[...[...i].flatMap(([d,m])=>c(d,m,n?.dead.has(d)??!1)),...p.flatMap(d=>e?c(d,e,!0):[])]}var Yt=[0,22,42,60,76,90].map(i=>{let e=i*Math.PI/180;return[Math.sin(e),Math.cos(e)]}),er=[[0,.92],[.68,.88],[.86,.78],[.97,.5],[1,0]];function Mt(i,e,r){let t=[...i,...i.toReversed().slice(1).map(([l,a])=>[l,-a])],o=[],n=[];for(let[l,[a,c]]of t.entries())for(let p=0;p<e;p++){let d=2*Math.PI*p/e,m=a*(1-r*a**4*(1-Math.abs(Math.cos(pe*d/2))));o.push(m*Math.cos(d),m*Math.sin(d),c*I);let f=l*e+p,u=l*e+(p+1)%e;l>0&&n.push(f-e,f,u,f-e,u,u-e)}let s=new x().setIndex(n).setAttribute("position",new g(o,3));return s.computeVertexNormals(),s}var tr=`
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
`,rr=`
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
      vec3 unsquash = vec3(1.0, 1.0, ${(1/I).toFixed(2)});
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
`;function At(i,e){let r=e.theme==="moonlit",t=r&&i===0,o=r?je(t?He:Ke):null,n=l=>S(e,{vertexShader:tr,fragmentShader:rr,defines:{BAKED:t},transparent:l<1,depthWrite:l===1,uniforms:{colour:{value:e.palette(i===0?"stone-dark":"stone-light")},outline:{value:e.palette("stone-dark")},opacity:{value:l},relief:{value:o}}});return{geometry:t?Mt(er,4*pe,.13):Mt(Yt,28,0),solid:n(1),faint:n(.6)}}var X=class extends w{sets;constructor(e,r){super(),this.sets=[0,1].flatMap(t=>{let{geometry:o,solid:n,faint:s}=At(t,r);return[{owner:t,faint:!1,mesh:F(o,n,v.solid,e)},{owner:t,faint:!0,mesh:F(o,s,v.preview,e)}]}),this.add(...this.sets.map(({mesh:t})=>t))}show(e){for(let{owner:r,faint:t,mesh:o}of this.sets){let n=e.filter(s=>!s.piece.art&&s.piece.owner===r&&s.faint===t);D(o,n.map(({frame:s,scale:l})=>z(s,l)))}}};var Y=class extends Le{constructor(r,t){super();this.form=r;this.sheet=new $(r,t),this.stones=new X(r.frames.length,t),this.men=new Z(r.frames.length,t),this.marks=new We(r.frames,t),this.lines=new j(r,t),this.add(this.sheet,ht(r,t),this.stones,this.men,this.marks,this.lines)}form;sheet;stones;men;marks;lines;arrivals=new Ue;show(r,t){let{scene:o,hovered:n,seeThrough:s}=r;this.sheet.setSeeThrough(s),this.sheet.show(o,n),this.marks.show(o,n,s),this.lines.show(o,n),this.arrivals.note(o.pieces,t,performance.now()),this.place(r,performance.now())}advance(r,t){return this.arrivals.settling?(this.arrivals.advance(t),this.place(r,t),this.arrivals.settling):!1}place({scene:r,hovered:t,seeThrough:o},n){let s=St(r,t,this.form.frames,l=>this.arrivals.scaleOf(l,n));this.stones.show(s),this.men.show(s,o)}};var ee=class{constructor(e,r){this.events=r;this.stage=Xe.open(e,(t,o)=>this.draw(t,o),r.unavailable),this.stage?qe(e,this.intents(),this.closing.signal):r.unavailable()}events;stage;closing=new AbortController;exhibit;held=!1;flipped=!1;tapped=null;rig=new $e(()=>{this.tapped=null,this.stage?.invalidate()});load(e,r){if(!this.stage)return;let t=this.exhibit;t&&ce(t.model);let o=t?.form.layout.surface===e?.layout.surface;this.exhibit=e&&{form:e,model:new Y(e,r)},e&&this.rig.jumpTo(o?this.rig.heading:ae(e.chart,this.flipped)),this.stage.invalidate()}flip(e){e!==this.flipped&&(this.flipped=e,this.home())}show(e){let{exhibit:r}=this;if(!r)return;let t=r.showing?Qe(r.showing.scene,e.scene):Je(e.scene);r.showing=e,r.model.show(e,Ze()),t!==void 0&&!this.held&&this.reveal(t),this.stage?.invalidate()}zoom(e){this.rig.zoom(e)}home(){this.exhibit&&this.rig.turnTo(ae(this.exhibit.form.chart,this.flipped))}close(){this.closing.abort(),this.exhibit&&ce(this.exhibit.model),this.exhibit=void 0,this.stage?.close()}reveal(e){let{exhibit:r,stage:t,rig:o}=this;!r||!t||e===this.tapped||at(r.form,o.heading,t.box,e)||o.turnTo(lt(r.form,o.heading,t.box,e))}cellAt(e){if(!this.exhibit?.showing||!this.stage)return null;let{form:r,showing:t}=this.exhibit,o=Ve(C(r.chart,this.rig.pose,this.stage.box),e);return r.picker.pick(o,t.scene.pieces,t.seeThrough)}intents(){return{...this.rig.steering,point:e=>this.events.hover(e&&this.cellAt(e)),tap:(e,r)=>{this.tapped=this.cellAt(e),this.tapped!==null&&this.events.pick(this.tapped,r)},hold:e=>{this.held=e,e&&this.rig.halt()}}}draw(e,r){let{exhibit:t,stage:o}=this;if(!t?.showing||!o)return e.clear(),!1;let{form:n,model:s}=t,l=this.rig.advance(r),{box:a}=o,c=Math.min(a.width,a.height)*this.rig.pose.zoom/450;s.sheet.setLineWidth(e.getPixelRatio()*M.clamp(c,1,2.6));let p=s.advance(t.showing,r);return e.render(s,C(n.chart,this.rig.pose,a)),p||l}};function Xo(i){let{layout:e,scene:r,theme:t,seeThrough:o,controls:n,label:s,flipped:l=!1}=i,a=i.hover.value,c=V(null),p=V(null),d=V(i);d.current=i;let m=ct(e);b(()=>{if(!c.current)return;let u=new ee(c.current,{hover:h=>{d.current.hover.value=h},pick:(h,E)=>d.current.onPick(h,E),unavailable:()=>d.current.onUnavailable()});return p.current=u,()=>u.close()},[]),b(()=>(n.current=p.current,()=>{n.current===p.current&&(n.current=null)}),[n]),b(()=>p.current?.flip(l),[l]),b(()=>{m==="none"?d.current.onUnavailable():c.current&&p.current?.load(m==="pending"?void 0:m,Ne(c.current,t))},[m,t]),b(()=>p.current?.show({scene:r,hovered:a,seeThrough:o}),[m,t,r,a,o]);let f=a!==null&&r.targets.has(a);return oe("div",{ref:c,class:f?"solid-board on-target":"solid-board",role:"application","aria-label":s,"aria-busy":m==="pending",tabIndex:0,children:m==="pending"&&oe(xe,{surface:e.surface,theme:t,motif:e.ground})})}export{Xo as SolidBoard};
