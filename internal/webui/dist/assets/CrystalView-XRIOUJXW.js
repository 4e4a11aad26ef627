import{a as Le}from"/assets/chunk-TJBPM7GL.js";import{e as z,h as Ce,i as q,j as Ve,k as H,l as Oe}from"/assets/chunk-D4ECGVQW.js";import{A as M,B as he,E as fe,F as ue,H as Y,J as ve,K as ye,L as B,M as I,N as R,Q as $,a as ae,aa as ge,ba as we,ca as be,da as xe,fa as Se,g as le,ga as Pe,h as ce,ha as Z,ia as ke,ja as Ae,k as v,l as pe,m as E,o as de,y as me}from"/assets/chunk-72RIIYO2.js";import"/assets/chunk-OW2BSP6G.js";import"/assets/chunk-TWVAC4JY.js";import{c as ie}from"/assets/chunk-PSXNQ5QJ.js";import{a as ne,b as se}from"/assets/chunk-WEG5BIIO.js";import"/assets/chunk-NHW5PDXC.js";import"/assets/chunk-A4MMQEQ3.js";import"/assets/chunk-7EWRN2NK.js";import"/assets/chunk-EXOY7HDC.js";import{a as re}from"/assets/chunk-CSN6VWH5.js";import"/assets/chunk-4NWCWWEP.js";import"/assets/chunk-T57V533V.js";import{R as X,Y as oe,f as K}from"/assets/chunk-RPU65GI5.js";var Te=.27,V=.33,Ke=1.8;function Ee(l){let[i,t]=[new v(...l.low),new v(...l.high)],e=i.clone().lerp(t,.5),r=t.sub(e).addScalar(1.2*Te*l.bondLength),o=1/r.length();r.normalize();let n=[-.94,.94];return{crystal:l,centres:l.places.map(s=>new v(...s).sub(e).multiplyScalar(o)),outline:n.flatMap(s=>n.flatMap(c=>n.map(a=>new v(s,c,a).multiply(r)))),half:r,scale:o,stone:Te*l.bondLength*o}}function j(l){let[i,t]=z(l),e=new v().setComponent(i,.24).setComponent(t,-1).setComponent(l,.52);return fe(ue(e,new v().setComponent(l,1)))}function Me({crystal:l,centres:i,stone:t},e,r,o){let n=i.map((a,d)=>({cell:d,miss:e.distanceToPoint(a)/t,depth:a.distanceTo(e.origin)})).filter(({cell:a,miss:d})=>d<=Ke&&(!o||q(l,o,a)===0)).sort((a,d)=>a.depth-d.depth),s=n.findIndex(({cell:a,miss:d})=>r.has(a)&&d<=1);return((s<0?n:n.slice(0,s).filter(({miss:a})=>a<=1.3*V)).sort((a,d)=>a.miss-d.miss)[0]??n[s])?.cell??null}var x={smooth:0,mooncake:1,rabbit:2,ring:3,square:4,cross:5},Be=[{shape:"mooncake",token:"stone-dark"},{shape:"rabbit",token:"stone-light"}],Xe={moonlit:{point:"square-light",bond:"board",chains:["man-dark-trim","stone-light"]},plain:{point:"board",bond:"rule",chains:["stone-dark","stone-light"]}},J={bond:.075,lit:.16,chain:.27},Ye={stone:[1,.36,.18],point:[1,.36,.11]},$e={stone:.48,point:.88},Ie=.55;function Re(l,i,t,e){let{crystal:r,centres:o,stone:n}=l,{scene:s,hovered:c,slice:a,sliced:d,faded:S}=i,{pieces:b,study:h}=s,y=Xe[t],k=H(s,c),Q=ne(s,c),[O,L,Fe]=[new Set(Q.stones),new Set(Q.liberties),new Set(se(s))],ee=Oe(r,s,k),De=new Set([k,...r.neighbours[k??-1]??[],...O,...L]);function te(m,p){if(m.every(u=>De.has(u)))return{opacity:1,fade:0};let f=m.map(u=>d?Math.min(q(r,a,u),2):0);return{opacity:f.reduce((u,A)=>u*(Ye[p][A]??0),1)**(1/m.length),fade:S&&!(d&&f.includes(0))?$e[p]:0}}function Ne(m,p){let f=b.get(p),g=h?.territory.get(p),u=te([p],f||g!==void 0?"stone":"point"),A=[],w=(P,C,G,_=1)=>A.push({from:m,to:m,radius:G*n,shape:P,token:C,...u,opacity:_*u.opacity}),U=s.targets.has(p)&&(p===c||s.marks.pending.includes(p)),T=f??(U?s.preview:null);if(L.has(p)?w("smooth","mark-path",1.5*V):!f&&g===void 0&&w("smooth",ee.includes(p)?"accent":y.point,V),T){let{shape:P,token:C}=Be[T.owner];w(P,C,e(p),f&&!h?.dead.has(p)?1:Ie)}return g!==void 0&&w("square",Be[g].token,.42),Fe.has(p)&&w("cross","mark-last",.7),O.has(p)?w("ring","mark-path",1.2):ee.includes(p)&&w("ring","accent",f?1.2:.7),A}function We([m,p]){let[f,g]=[o[m],o[p]];if(!f||!g)return[];let u=Ve(s,m,p),w=O.has(m)&&L.has(p)||O.has(p)&&L.has(m)?"mark-path":m===k||p===k?"accent":void 0,[U,T]=u!==void 0?[y.chains[u],J.chain]:[w??y.bond,w?J.lit:J.bond],P=_e=>(b.has(_e)?1:V)*n/f.distanceTo(g),[C,G]=[f.clone().lerp(g,P(m)),g.clone().lerp(f,P(p))],{opacity:_,fade:Ue}=te([m,p],u===void 0?"point":"stone"),Ge=h?.dead.has(m)&&u!==void 0?Ie:1;return[{from:C,to:G,radius:T*n,shape:"smooth",token:U,opacity:Ge*_,fade:Ue}]}return[...o.flatMap(Ne),...r.bonds.flatMap(We)]}var ze=`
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
`,qe=`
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
      if (shape == ${x.mooncake}) {
        float height = textureLod(flower, 0.5 + 0.5 * p, blur).r;
        colour *= mix(vec3(1.35, 1.35, 1.2), mix(vec3(0.95), vec3(1.9, 2.0, 1.5), height * height), carved);
      } else if (shape == ${x.rabbit}) {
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
    if (shape == ${x.ring}) {
      away = abs(away + 0.07) - max(0.07, 0.8 * pixel);
    } else if (shape == ${x.cross}) {
      away = max(abs(q.x - q.y) - 0.2, q.x + q.y - 1.5);
    } else if (shape == ${x.square}) {
      away = max(q.x, q.y) - 1.0;
      vec3 edge = colour.g > 0.6 ? vec3(0.05, 0.12, 0.1) : vec3(0.86, 0.66, 0.36);
      colour = mix(colour, edge, clamp(1.5 + away / pixel, 0.0, 1.0));
    } else {
      colour = ball(p, shape, pixel);
    }
    gl_FragColor = vec4(colour, vPaint.a * clamp(0.5 - away / pixel, 0.0, 1.0));
  }
`;var He={from:-.45,to:.7},F=class extends E{constructor(t,e){super();this.look=e;let r=new M(2,2);this.geometry.setIndex(r.index).setAttribute("position",r.getAttribute("position"));let o=s=>{let c=new me(new Float32Array(4*t),4).setUsage(le);return this.geometry.setAttribute(s,c),c};this.start=o("start"),this.end=o("end"),this.paint=o("paint");let n=I(e,{vertexShader:ze,fragmentShader:qe,uniforms:{flower:{value:Z(Se)},rabbit:{value:Z(Pe)}},transparent:!0,depthWrite:!1});this.add(R(this.geometry,n,B.preview))}look;geometry=new he;start;end;paint;colours=new Map;show(t,e){let r=t.map(o=>({part:o,depth:(o.from.distanceTo(e)+o.to.distanceTo(e))/2-e.length()})).sort((o,n)=>n.depth-o.depth);for(let[o,{part:n,depth:s}]of r.entries()){let{from:c,to:a,radius:d,shape:S,token:b,opacity:h,fade:y}=n;this.start.setXYZW(o,c.x,c.y,c.z,d),this.end.setXYZW(o,a.x,a.y,a.z,x[S]),this.paint.setXYZW(o,...this.colourOf(b),h*(1-y*ce.smoothstep(s,He.from,He.to)))}this.geometry.instanceCount=r.length,this.start.needsUpdate=this.end.needsUpdate=this.paint.needsUpdate=!0}colourOf(t){let e=this.colours.get(t)??this.look.palette(t);return this.colours.set(t,e),e}};var Ze=`
  varying vec2 vPoint;

  void main() {
    vPoint = position.xy;
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
  }
`,je=`
  uniform vec3 glass, rim;
  uniform float opacity;
  varying vec2 vPoint;

  void main() {
    float away = length(max(abs(vPoint) - 0.94, 0.0)) - 0.06;
    float pixels = away / max(fwidth(away), 1e-5);
    float edge = clamp(1.3 - abs(pixels), 0.0, 1.0);
    gl_FragColor = vec4(mix(glass, rim, edge), max(opacity * step(away, 0.0), (0.4 + opacity) * edge));
  }
`,D=class extends E{constructor(t,e){super();this.body=t;let r=I(e,{vertexShader:Ze,fragmentShader:je,uniforms:{glass:{value:e.palette("board-deep")},rim:{value:e.palette("accent")},opacity:this.opacity},side:ae,transparent:!0,depthWrite:!1});this.add(R(new M(2.1,2.1),r,B.board)),this.matrixAutoUpdate=!1}body;opacity={value:0};show({axis:t,level:e},r){let{crystal:o,half:n,scale:s}=this.body,c=(b,h)=>new v().setComponent(b,h),[a,d]=z(t),S=(e-(o.low[t]+o.high[t])/2)*s;this.matrix=new pe().makeBasis(c(a,n.getComponent(a)),c(d,n.getComponent(d)),c(t,1)).setPosition(c(t,S)),this.matrixWorldNeedsUpdate=!0,this.opacity.value=r?.6:.2}};var Je=4,N=class extends de{constructor(t,e){super();this.body=t;this.look=e;let[r,o]=[new v(0,0,1),new v(0,1,0)],n=t.centres.map(s=>({centre:s,front:r,up:o,radius:t.stone,rise:[0,0]}));this.plate=new D(t,e),this.cloud=new F(Je*n.length+t.crystal.bonds.length,e),this.marks=new xe(n,e),this.add(this.plate,this.cloud,this.marks)}body;look;plate;cloud;marks;arrivals=new be;parts;show({scene:t,hovered:e,slice:r,sliced:o},n){this.plate.show(r,o),this.marks.show({...t,study:void 0},e,!1),this.arrivals.note(t.pieces,n,performance.now()),this.parts=void 0}advance(t,e,r){return this.arrivals.settling&&(this.parts=void 0),this.arrivals.advance(r),this.parts??=Re(this.body,t,this.look.theme,o=>this.arrivals.scaleOf(o,r)),this.cloud.show(this.parts,e),this.arrivals.settling}};var W=class{constructor(i,t,e){this.body=t;this.events=e;this.stage=Ae.open(i,(r,o)=>this.draw(r,o),e.unavailable),this.stage?we(i,this.intents(),this.closing.signal):e.unavailable()}body;events;stage;closing=new AbortController;rig=new ke(()=>this.stage?.invalidate());model;showing;dress(i){this.model&&$(this.model),this.model=this.stage&&new N(this.body,i)}show(i){let t=this.showing;this.showing=i,t?t.slice.axis!==i.slice.axis&&this.home():this.rig.jumpTo(j(i.slice.axis)),this.model?.show(i,!re()),this.stage?.invalidate()}zoom(i){this.rig.zoom(i)}home(){this.showing&&this.rig.turnTo(j(this.showing.slice.axis))}close(){this.closing.abort(),this.model&&$(this.model),this.stage?.close()}cellAt(i){let{body:t,showing:e,stage:r}=this;if(!e||!r)return null;let o=ve(Y(t,this.rig.pose,r.box),i);return Me(t,o,e.scene.pieces,e.sliced?e.slice:void 0)}intents(){return{...this.rig.steering,point:i=>this.events.hover(i&&this.cellAt(i)),tap:(i,t)=>{let e=this.cellAt(i);e!==null&&this.events.pick(e,t)},hold:i=>i&&this.rig.halt()}}draw(i,t){let{model:e,showing:r,stage:o}=this;if(!e||!r||!o)return!1;let n=this.rig.advance(t),s=Y(this.body,this.rig.pose,o.box),c=e.advance(r,s.position,t);return i.render(e,s),n||c}};function Gt(l){let{layout:i,crystal:t,scene:e,sliced:r,faded:o}=l,[n,s,c]=[l.hover.value,l.slice.value,oe.value],{host:a,viewer:d,attributes:S}=ge(l,(h,y)=>new W(h,Ee(t),y));K(()=>{a.current&&d.current?.dress(ye(a.current,c))},[c]),K(()=>d.current?.show({scene:e,hovered:n,slice:s,sliced:r,faded:o}),[c,e,n,s,r,o]);function b(h){let y=Le[h.key];!y||ie(h)||(h.preventDefault(),l.slice.value=Ce(t,l.slice.value,y))}return X("div",{...S,onKeyDown:b,children:X("span",{class:"crystal-aim",children:i.names[H(e,n)??-1]})})}export{Gt as CrystalView};
