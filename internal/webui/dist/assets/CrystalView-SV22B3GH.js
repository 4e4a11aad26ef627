import{a as Oe}from"/assets/chunk-TJBPM7GL.js";import{e as D,h as ke,i as F,j as Ae,k as N,l as Ce,m as Le}from"/assets/chunk-7UWXC7RP.js";import{A as R,B as he,F as fe,H as Z,J as ue,K as ve,L as z,M as H,N as q,Q as j,a as ae,aa as ye,ba as ge,ca as be,ea as we,fa as xe,g as se,ga as J,h as le,ha as Se,i as ce,ia as Pe,k as y,l as pe,m as I,o as de,y as me}from"/assets/chunk-7W5KDJNQ.js";import"/assets/chunk-TWVAC4JY.js";import{a as ne,b as ie}from"/assets/chunk-WEG5BIIO.js";import"/assets/chunk-WPOSVRX7.js";import"/assets/chunk-EXOY7HDC.js";import{a as re}from"/assets/chunk-QNKCTSQ5.js";import"/assets/chunk-4NWCWWEP.js";import"/assets/chunk-T57V533V.js";import{R as $,f as B,h as M}from"/assets/chunk-D4PDMAKR.js";var Te=.27,L=.33,Ge=1.8;function Ve(s){let[n,t]=[new y(...s.low),new y(...s.high)],e=n.clone().lerp(t,.5),r=t.sub(e).addScalar(1.2*Te*s.bondLength),o=1/r.length();r.normalize();let a=[-.94,.94];return{crystal:s,centres:s.places.map(i=>new y(...i).sub(e).multiplyScalar(o)),outline:a.flatMap(i=>a.flatMap(l=>a.map(c=>new y(i,l,c).multiply(r)))),half:r,scale:o,stone:Te*s.bondLength*o}}function Q(s){let[n,t]=D(s),e=new y().setComponent(n,.24).setComponent(t,-1).setComponent(s,.52);return{turn:fe(e,new y().setComponent(s,1)),zoom:1,pan:new ce}}function Ee({crystal:s,centres:n,stone:t},e,r,o){let a=n.map((c,d)=>({cell:d,miss:e.distanceToPoint(c)/t,depth:c.distanceTo(e.origin)})).filter(({cell:c,miss:d})=>d<=Ge&&(!o||F(s,o,c)===0)).sort((c,d)=>c.depth-d.depth),i=a.findIndex(({cell:c,miss:d})=>r.has(c)&&d<=1);return((i<0?a:a.slice(0,i).filter(({miss:c})=>c<=1.3*L)).sort((c,d)=>c.miss-d.miss)[0]??a[i])?.cell??null}var P={smooth:0,mooncake:1,rabbit:2,ring:3,square:4,cross:5},Be=[{shape:"mooncake",token:"stone-dark"},{shape:"rabbit",token:"stone-light"}],_e={moonlit:{point:"square-light",bond:"board",chains:["man-dark-trim","stone-light"]},plain:{point:"board",bond:"rule",chains:["stone-dark","stone-light"]}},ee={bond:.075,lit:.16,chain:.27},Xe={stone:[1,.36,.18],point:[1,.36,.11]},Ye={stone:.48,point:.88},Me=.55;function Ie(s,n,t,e){let{crystal:r,centres:o,stone:a}=s,{scene:i,hovered:l,slice:c,sliced:d,faded:x}=n,{pieces:g,study:S}=i,h=_e[t],v=N(i,l),O=ne(i,l),[T,V,qe]=[new Set(O.stones),new Set(O.liberties),new Set(ie(i))],te=Ce(r,i,v),De=new Set([v,...r.neighbours[v??-1]??[],...T,...V]);function oe(m,p){if(m.every(u=>De.has(u)))return{opacity:1,fade:0};let f=m.map(u=>d?Math.min(F(r,c,u),2):0);return{opacity:f.reduce((u,A)=>u*(Xe[p][A]??0),1)**(1/m.length),fade:x&&!(d&&f.includes(0))?Ye[p]:0}}function Fe(m,p){let f=g.get(p),b=S?.territory.get(p),u=oe([p],f||b!==void 0?"stone":"point"),A=[],w=(k,C,X,Y=1)=>A.push({from:m,to:m,radius:X*a,shape:k,token:C,...u,opacity:Y*u.opacity}),_=i.targets.has(p)&&(p===l||i.marks.pending.includes(p)),E=f??(_?i.preview:null);if(V.has(p)?w("smooth","mark-path",1.5*L):!f&&b===void 0&&w("smooth",te.includes(p)?"accent":h.point,L),E){let{shape:k,token:C}=Be[E.owner];w(k,C,e(p),f&&!S?.dead.has(p)?1:Me)}return b!==void 0&&w("square",Be[b].token,.42),qe.has(p)&&w("cross","mark-last",.7),T.has(p)?w("ring","mark-path",1.2):te.includes(p)&&w("ring","accent",f?1.2:.7),A}function Ne([m,p]){let[f,b]=[o[m],o[p]];if(!f||!b)return[];let u=Ae(i,m,p),w=T.has(m)&&V.has(p)||T.has(p)&&V.has(m)?"mark-path":m===v||p===v?"accent":void 0,[_,E]=u!==void 0?[h.chains[u],ee.chain]:[w??h.bond,w?ee.lit:ee.bond],k=We=>(g.has(We)?1:L)*a/f.distanceTo(b),[C,X]=[f.clone().lerp(b,k(m)),b.clone().lerp(f,k(p))],{opacity:Y,fade:Ue}=oe([m,p],u===void 0?"point":"stone"),Ke=S?.dead.has(m)&&u!==void 0?Me:1;return[{from:C,to:X,radius:E*a,shape:"smooth",token:_,opacity:Ke*Y,fade:Ue}]}return[...o.flatMap(Fe),...r.bonds.flatMap(Ne)]}var Re=`
  attribute vec4 start, end, paint;
  varying vec2 vPoint;
  varying vec3 vSeen;
  flat varying vec2 vAlong;
  flat varying float vHalfLength, vShape;
  flat varying vec4 vPaint;

  // Room for the smooth edge, in radii.
  const float ROOM = 1.6;

  void main() {
    float radius = start.w;
    vec3 a = (modelViewMatrix * vec4(start.xyz, 1.0)).xyz;
    vec3 b = (modelViewMatrix * vec4(end.xyz, 1.0)).xyz;
    vec3 middle = 0.5 * (a + b);
    // The ends are slid along their lines of sight to the middle's depth.
    a *= middle.z / a.z;
    b *= middle.z / b.z;
    float span = distance(a, b);
    vAlong = span > 1e-5 ? (b - a).xy / span : vec2(1.0, 0.0);
    vHalfLength = 0.5 * span / radius;
    vPoint = position.xy * vec2(vHalfLength + ROOM, ROOM);
    vSeen = 0.5 * (a + b) + radius * vec3(vPoint.x * vAlong + vPoint.y * vec2(-vAlong.y, vAlong.x), 0.0);
    vShape = end.w;
    vPaint = paint;
    gl_Position = projectionMatrix * vec4(vSeen, 1.0);
  }
`,ze=`
  uniform sampler2D flower, rabbit;
  varying vec2 vPoint;
  varying vec3 vSeen;
  flat varying vec2 vAlong;
  flat varying float vHalfLength, vShape;
  flat varying vec4 vPaint;

  vec3 ball(vec2 p, int shape, float pixel) {
    vec3 colour = vPaint.rgb;
    #ifdef PLAIN
      // A stick too thin for an outline keeps its own colour.
      float outline = clamp(0.5 + (length(p) - 1.0) / pixel + max(1.1, 0.1 / pixel), 0.0, 1.0);
      return pixel > 0.7 ? colour : mix(colour, vec3(0.0), outline);
    #else
      vec3 normal = vec3(p.x * vAlong + p.y * vec2(-vAlong.y, vAlong.x), sqrt(max(0.0, 1.0 - dot(p, p))));
      // The carving is on the side that faces the eye, and is worn away toward the rim.
      float carved = smoothstep(0.25, 0.6, normal.z);
      float blur = log2(64.0 * pixel);
      if (shape == ${P.mooncake}) {
        float height = textureLod(flower, 0.5 + 0.5 * p, blur).r;
        colour *= mix(vec3(1.35, 1.35, 1.2), mix(vec3(0.95), vec3(1.9, 2.0, 1.5), height * height), carved);
      } else if (shape == ${P.rabbit}) {
        colour *= mix(vec3(0.95), mix(vec3(0.7, 0.82, 0.76), vec3(0.95), textureLod(rabbit, 0.5 + 0.5 * p, blur).r), carved);
      }
      return lit(colour, normalize(normal), vSeen, 0.62, 0.9);
    #endif
  }

  void main() {
    int shape = int(vShape + 0.5);
    float pixel = length(vec2(dFdx(vPoint.y), dFdy(vPoint.y)));
    vec2 p = vec2(vPoint.x - clamp(vPoint.x, -vHalfLength, vHalfLength), vPoint.y);
    vec2 q = abs(p);
    vec3 colour = vPaint.rgb;
    float away = length(p) - 1.0;
    if (shape == ${P.ring}) {
      away = abs(away + 0.07) - max(0.07, 0.8 * pixel);
    } else if (shape == ${P.cross}) {
      away = max(abs(q.x - q.y) - 0.2, q.x + q.y - 1.5);
    } else if (shape == ${P.square}) {
      away = max(q.x, q.y) - 1.0;
      vec3 edge = colour.g > 0.6 ? vec3(0.05, 0.12, 0.1) : vec3(0.86, 0.66, 0.36);
      colour = mix(colour, edge, clamp(1.5 + away / pixel, 0.0, 1.0));
    } else {
      colour = ball(p, shape, pixel);
    }
    gl_FragColor = vec4(colour, vPaint.a * clamp(0.5 - away / pixel, 0.0, 1.0));
  }
`;var He={from:-.45,to:.7},U=class extends I{constructor(t,e){super();this.look=e;let r=new R(2,2);this.geometry.setIndex(r.index).setAttribute("position",r.getAttribute("position"));let o=i=>{let l=new me(new Float32Array(4*t),4).setUsage(se);return this.geometry.setAttribute(i,l),l};this.start=o("start"),this.end=o("end"),this.paint=o("paint");let a=H(e,{vertexShader:Re,fragmentShader:ze,uniforms:{flower:{value:J(we)},rabbit:{value:J(xe)}},transparent:!0,depthWrite:!1});this.add(q(this.geometry,a,z.preview))}look;geometry=new he;start;end;paint;colours=new Map;show(t,e){let r=t.map(o=>({part:o,depth:(o.from.distanceTo(e)+o.to.distanceTo(e))/2-e.length()})).sort((o,a)=>a.depth-o.depth);for(let[o,{part:a,depth:i}]of r.entries()){let{from:l,to:c,radius:d,shape:x,token:g,opacity:S,fade:h}=a;this.start.setXYZW(o,l.x,l.y,l.z,d),this.end.setXYZW(o,c.x,c.y,c.z,P[x]),this.paint.setXYZW(o,...this.colourOf(g),S*(1-h*le.smoothstep(i,He.from,He.to)))}this.geometry.instanceCount=r.length,this.start.needsUpdate=this.end.needsUpdate=this.paint.needsUpdate=!0}colourOf(t){let e=this.colours.get(t)??this.look.palette(t);return this.colours.set(t,e),e}};var $e=`
  varying vec2 vPoint;

  void main() {
    vPoint = position.xy;
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
  }
`,Ze=`
  uniform vec3 glass, rim;
  uniform float opacity;
  varying vec2 vPoint;

  void main() {
    float away = length(max(abs(vPoint) - 0.94, 0.0)) - 0.06;
    float pixels = away / max(fwidth(away), 1e-5);
    float edge = clamp(1.3 - abs(pixels), 0.0, 1.0);
    gl_FragColor = vec4(mix(glass, rim, edge), max(opacity * step(away, 0.0), (0.4 + opacity) * edge));
  }
`,K=class extends I{constructor(t,e){super();this.body=t;let r=H(e,{vertexShader:$e,fragmentShader:Ze,uniforms:{glass:{value:e.palette("board-deep")},rim:{value:e.palette("accent")},opacity:this.opacity},side:ae,transparent:!0,depthWrite:!1});this.add(q(new R(2.1,2.1),r,z.board)),this.matrixAutoUpdate=!1}body;opacity={value:0};show({axis:t,level:e},r){let{crystal:o,half:a,scale:i}=this.body,l=(g,S)=>new y().setComponent(g,S),[c,d]=D(t),x=(e-(o.low[t]+o.high[t])/2)*i;this.matrix=new pe().makeBasis(l(c,a.getComponent(c)),l(d,a.getComponent(d)),l(t,1)).setPosition(l(t,x)),this.matrixWorldNeedsUpdate=!0,this.opacity.value=r?.6:.2}};var je=4,W=class extends de{constructor(t,e){super();this.body=t;this.look=e;let[r,o]=[new y(0,0,1),new y(0,1,0)],a=t.centres.map(i=>({centre:i,front:r,up:o,radius:t.stone,rise:[0,0]}));this.plate=new K(t,e),this.cloud=new U(je*a.length+t.crystal.bonds.length,e),this.marks=new be(a,e),this.add(this.plate,this.cloud,this.marks)}body;look;plate;cloud;marks;arrivals=new ge;parts;show({scene:t,hovered:e,slice:r,sliced:o},a){this.plate.show(r,o),this.marks.show({...t,study:void 0},e,!1),this.arrivals.note(t.pieces,a,performance.now()),this.parts=void 0}advance(t,e,r){return this.arrivals.settling&&(this.parts=void 0),this.arrivals.advance(r),this.parts??=Ie(this.body,t,this.look.theme,o=>this.arrivals.scaleOf(o,r)),this.cloud.show(this.parts,e),this.arrivals.settling}};var G=class{constructor(n,t,e){this.body=t;this.events=e;this.stage=Pe.open(n,(r,o)=>this.draw(r,o),e.unavailable),this.stage?ye(n,this.intents(),this.closing.signal):e.unavailable()}body;events;stage;closing=new AbortController;rig=new Se(()=>this.stage?.invalidate());model;showing;dress(n){this.model&&j(this.model),this.model=this.stage&&new W(this.body,n)}show(n){let t=this.showing;this.showing=n,t?t.slice.axis!==n.slice.axis&&this.home():this.rig.jumpTo(Q(n.slice.axis)),this.model?.show(n,!re()),this.stage?.invalidate()}zoom(n){this.rig.zoom(n)}home(){this.showing&&this.rig.turnTo(Q(this.showing.slice.axis))}close(){this.closing.abort(),this.model&&j(this.model),this.stage?.close()}cellAt(n){let{body:t,showing:e,stage:r}=this;if(!e||!r)return null;let o=ue(Z(t,this.rig.pose,r.box),n);return Ee(t,o,e.scene.pieces,e.sliced?e.slice:void 0)}intents(){return{...this.rig.steering,point:n=>this.events.hover(n&&this.cellAt(n)),tap:(n,t)=>{let e=this.cellAt(n);e!==null&&this.events.pick(e,t)},hold:n=>n&&this.rig.halt()}}draw(n,t){let{model:e,showing:r,stage:o}=this;if(!e||!r||!o)return!1;let a=this.rig.advance(t),i=Z(this.body,this.rig.pose,o.box),l=e.advance(r,i.position,t);return n.render(e,i),a||l}};function Ut(s){let{layout:n,crystal:t,scene:e,theme:r,sliced:o,faded:a,controls:i}=s,[l,c]=[s.hover.value,s.slice.value],d=M(null),x=M(null),g=M(s);g.current=s,B(()=>{if(!d.current)return;let h=new G(d.current,Ve(t),{hover:v=>{g.current.hover.value=v},pick:(v,O)=>g.current.onPick(v,O),unavailable:()=>g.current.onUnavailable()});return x.current=i.current=h,()=>{i.current=null,h.close()}},[t,i]),B(()=>{d.current&&x.current?.dress(ve(d.current,r))},[t,r]),B(()=>x.current?.show({scene:e,hovered:l,slice:c,sliced:o,faded:a}),[t,r,e,l,c,o,a]);function S(h){let v=Oe[h.key];!v||h.altKey||h.ctrlKey||h.metaKey||(h.preventDefault(),s.slice.value=ke(t,s.slice.value,v))}return $("div",{ref:d,class:l!==null&&e.targets.has(l)?"solid-board on-target":"solid-board",role:"application","aria-label":Le("solidLabel"),tabIndex:0,onKeyDown:S,children:$("span",{class:"crystal-aim",children:n.names[N(e,l)??-1]})})}export{Ut as CrystalView};
