var Dt=Object.defineProperty;var Nt=Object.getOwnPropertyDescriptor;var $=(r,t,e,s)=>{for(var i=s>1?void 0:s?Nt(t,e):t,o=r.length-1,n;o>=0;o--)(n=r[o])&&(i=(s?n(t,e,i):n(i))||i);return s&&i&&Dt(t,e,i),i};var q=globalThis,B=q.ShadowRoot&&(q.ShadyCSS===void 0||q.ShadyCSS.nativeShadow)&&"adoptedStyleSheets"in Document.prototype&&"replace"in CSSStyleSheet.prototype,Z=Symbol(),mt=new WeakMap,H=class{constructor(t,e,s){if(this._$cssResult$=!0,s!==Z)throw Error("CSSResult is not constructable. Use `unsafeCSS` or `css` instead.");this.cssText=t,this.t=e}get styleSheet(){let t=this.o,e=this.t;if(B&&t===void 0){let s=e!==void 0&&e.length===1;s&&(t=mt.get(e)),t===void 0&&((this.o=t=new CSSStyleSheet).replaceSync(this.cssText),s&&mt.set(e,t))}return t}toString(){return this.cssText}},gt=r=>new H(typeof r=="string"?r:r+"",void 0,Z),G=(r,...t)=>{let e=r.length===1?r[0]:t.reduce((s,i,o)=>s+(n=>{if(n._$cssResult$===!0)return n.cssText;if(typeof n=="number")return n;throw Error("Value passed to 'css' function must be a 'css' function result: "+n+". Use 'unsafeCSS' to pass non-literal values, but take care to ensure page security.")})(i)+r[o+1],r[0]);return new H(e,r,Z)},ft=(r,t)=>{if(B)r.adoptedStyleSheets=t.map(e=>e instanceof CSSStyleSheet?e:e.styleSheet);else for(let e of t){let s=document.createElement("style"),i=q.litNonce;i!==void 0&&s.setAttribute("nonce",i),s.textContent=e.cssText,r.appendChild(s)}},X=B?r=>r:r=>r instanceof CSSStyleSheet?(t=>{let e="";for(let s of t.cssRules)e+=s.cssText;return gt(e)})(r):r;var{is:jt,defineProperty:Vt,getOwnPropertyDescriptor:zt,getOwnPropertyNames:It,getOwnPropertySymbols:qt,getPrototypeOf:Bt}=Object,Q=globalThis,$t=Q.trustedTypes,Qt=$t?$t.emptyScript:"",Ft=Q.reactiveElementPolyfillSupport,M=(r,t)=>r,P={toAttribute(r,t){switch(t){case Boolean:r=r?Qt:null;break;case Object:case Array:r=r==null?r:JSON.stringify(r)}return r},fromAttribute(r,t){let e=r;switch(t){case Boolean:e=r!==null;break;case Number:e=r===null?null:Number(r);break;case Object:case Array:try{e=JSON.parse(r)}catch{e=null}}return e}},F=(r,t)=>!jt(r,t),yt={attribute:!0,type:String,converter:P,reflect:!1,useDefault:!1,hasChanged:F};Symbol.metadata??=Symbol("metadata"),Q.litPropertyMetadata??=new WeakMap;var _=class extends HTMLElement{static addInitializer(t){this._$Ei(),(this.l??=[]).push(t)}static get observedAttributes(){return this.finalize(),this._$Eh&&[...this._$Eh.keys()]}static createProperty(t,e=yt){if(e.state&&(e.attribute=!1),this._$Ei(),this.prototype.hasOwnProperty(t)&&((e=Object.create(e)).wrapped=!0),this.elementProperties.set(t,e),!e.noAccessor){let s=Symbol(),i=this.getPropertyDescriptor(t,s,e);i!==void 0&&Vt(this.prototype,t,i)}}static getPropertyDescriptor(t,e,s){let{get:i,set:o}=zt(this.prototype,t)??{get(){return this[e]},set(n){this[e]=n}};return{get:i,set(n){let l=i?.call(this);o?.call(this,n),this.requestUpdate(t,l,s)},configurable:!0,enumerable:!0}}static getPropertyOptions(t){return this.elementProperties.get(t)??yt}static _$Ei(){if(this.hasOwnProperty(M("elementProperties")))return;let t=Bt(this);t.finalize(),t.l!==void 0&&(this.l=[...t.l]),this.elementProperties=new Map(t.elementProperties)}static finalize(){if(this.hasOwnProperty(M("finalized")))return;if(this.finalized=!0,this._$Ei(),this.hasOwnProperty(M("properties"))){let e=this.properties,s=[...It(e),...qt(e)];for(let i of s)this.createProperty(i,e[i])}let t=this[Symbol.metadata];if(t!==null){let e=litPropertyMetadata.get(t);if(e!==void 0)for(let[s,i]of e)this.elementProperties.set(s,i)}this._$Eh=new Map;for(let[e,s]of this.elementProperties){let i=this._$Eu(e,s);i!==void 0&&this._$Eh.set(i,e)}this.elementStyles=this.finalizeStyles(this.styles)}static finalizeStyles(t){let e=[];if(Array.isArray(t)){let s=new Set(t.flat(1/0).reverse());for(let i of s)e.unshift(X(i))}else t!==void 0&&e.push(X(t));return e}static _$Eu(t,e){let s=e.attribute;return s===!1?void 0:typeof s=="string"?s:typeof t=="string"?t.toLowerCase():void 0}constructor(){super(),this._$Ep=void 0,this.isUpdatePending=!1,this.hasUpdated=!1,this._$Em=null,this._$Ev()}_$Ev(){this._$ES=new Promise(t=>this.enableUpdating=t),this._$AL=new Map,this._$E_(),this.requestUpdate(),this.constructor.l?.forEach(t=>t(this))}addController(t){(this._$EO??=new Set).add(t),this.renderRoot!==void 0&&this.isConnected&&t.hostConnected?.()}removeController(t){this._$EO?.delete(t)}_$E_(){let t=new Map,e=this.constructor.elementProperties;for(let s of e.keys())this.hasOwnProperty(s)&&(t.set(s,this[s]),delete this[s]);t.size>0&&(this._$Ep=t)}createRenderRoot(){let t=this.shadowRoot??this.attachShadow(this.constructor.shadowRootOptions);return ft(t,this.constructor.elementStyles),t}connectedCallback(){this.renderRoot??=this.createRenderRoot(),this.enableUpdating(!0),this._$EO?.forEach(t=>t.hostConnected?.())}enableUpdating(t){}disconnectedCallback(){this._$EO?.forEach(t=>t.hostDisconnected?.())}attributeChangedCallback(t,e,s){this._$AK(t,s)}_$ET(t,e){let s=this.constructor.elementProperties.get(t),i=this.constructor._$Eu(t,s);if(i!==void 0&&s.reflect===!0){let o=(s.converter?.toAttribute!==void 0?s.converter:P).toAttribute(e,s.type);this._$Em=t,o==null?this.removeAttribute(i):this.setAttribute(i,o),this._$Em=null}}_$AK(t,e){let s=this.constructor,i=s._$Eh.get(t);if(i!==void 0&&this._$Em!==i){let o=s.getPropertyOptions(i),n=typeof o.converter=="function"?{fromAttribute:o.converter}:o.converter?.fromAttribute!==void 0?o.converter:P;this._$Em=i;let l=n.fromAttribute(e,o.type);this[i]=l??this._$Ej?.get(i)??l,this._$Em=null}}requestUpdate(t,e,s,i=!1,o){if(t!==void 0){let n=this.constructor;if(i===!1&&(o=this[t]),s??=n.getPropertyOptions(t),!((s.hasChanged??F)(o,e)||s.useDefault&&s.reflect&&o===this._$Ej?.get(t)&&!this.hasAttribute(n._$Eu(t,s))))return;this.C(t,e,s)}this.isUpdatePending===!1&&(this._$ES=this._$EP())}C(t,e,{useDefault:s,reflect:i,wrapped:o},n){s&&!(this._$Ej??=new Map).has(t)&&(this._$Ej.set(t,n??e??this[t]),o!==!0||n!==void 0)||(this._$AL.has(t)||(this.hasUpdated||s||(e=void 0),this._$AL.set(t,e)),i===!0&&this._$Em!==t&&(this._$Eq??=new Set).add(t))}async _$EP(){this.isUpdatePending=!0;try{await this._$ES}catch(e){Promise.reject(e)}let t=this.scheduleUpdate();return t!=null&&await t,!this.isUpdatePending}scheduleUpdate(){return this.performUpdate()}performUpdate(){if(!this.isUpdatePending)return;if(!this.hasUpdated){if(this.renderRoot??=this.createRenderRoot(),this._$Ep){for(let[i,o]of this._$Ep)this[i]=o;this._$Ep=void 0}let s=this.constructor.elementProperties;if(s.size>0)for(let[i,o]of s){let{wrapped:n}=o,l=this[i];n!==!0||this._$AL.has(i)||l===void 0||this.C(i,void 0,o,l)}}let t=!1,e=this._$AL;try{t=this.shouldUpdate(e),t?(this.willUpdate(e),this._$EO?.forEach(s=>s.hostUpdate?.()),this.update(e)):this._$EM()}catch(s){throw t=!1,this._$EM(),s}t&&this._$AE(e)}willUpdate(t){}_$AE(t){this._$EO?.forEach(e=>e.hostUpdated?.()),this.hasUpdated||(this.hasUpdated=!0,this.firstUpdated(t)),this.updated(t)}_$EM(){this._$AL=new Map,this.isUpdatePending=!1}get updateComplete(){return this.getUpdateComplete()}getUpdateComplete(){return this._$ES}shouldUpdate(t){return!0}update(t){this._$Eq&&=this._$Eq.forEach(e=>this._$ET(e,this[e])),this._$EM()}updated(t){}firstUpdated(t){}};_.elementStyles=[],_.shadowRootOptions={mode:"open"},_[M("elementProperties")]=new Map,_[M("finalized")]=new Map,Ft?.({ReactiveElement:_}),(Q.reactiveElementVersions??=[]).push("2.1.2");var nt=globalThis,vt=r=>r,Y=nt.trustedTypes,_t=Y?Y.createPolicy("lit-html",{createHTML:r=>r}):void 0,St="$lit$",b=`lit$${Math.random().toFixed(9).slice(2)}$`,kt="?"+b,Yt=`<${kt}>`,E=document,D=()=>E.createComment(""),N=r=>r===null||typeof r!="object"&&typeof r!="function",at=Array.isArray,Kt=r=>at(r)||typeof r?.[Symbol.iterator]=="function",tt=`[ 	
\f\r]`,L=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,bt=/-->/g,xt=/>/g,w=RegExp(`>|${tt}(?:([^\\s"'>=/]+)(${tt}*=${tt}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),wt=/'/g,At=/"/g,Ct=/^(?:script|style|textarea|title)$/i,lt=r=>(t,...e)=>({_$litType$:r,strings:t,values:e}),p=lt(1),$e=lt(2),ye=lt(3),v=Symbol.for("lit-noChange"),h=Symbol.for("lit-nothing"),Et=new WeakMap,A=E.createTreeWalker(E,129);function Rt(r,t){if(!at(r)||!r.hasOwnProperty("raw"))throw Error("invalid template strings array");return _t!==void 0?_t.createHTML(t):t}var Jt=(r,t)=>{let e=r.length-1,s=[],i,o=t===2?"<svg>":t===3?"<math>":"",n=L;for(let l=0;l<e;l++){let a=r[l],d,m,c=-1,u=0;for(;u<a.length&&(n.lastIndex=u,m=n.exec(a),m!==null);)u=n.lastIndex,n===L?m[1]==="!--"?n=bt:m[1]!==void 0?n=xt:m[2]!==void 0?(Ct.test(m[2])&&(i=RegExp("</"+m[2],"g")),n=w):m[3]!==void 0&&(n=w):n===w?m[0]===">"?(n=i??L,c=-1):m[1]===void 0?c=-2:(c=n.lastIndex-m[2].length,d=m[1],n=m[3]===void 0?w:m[3]==='"'?At:wt):n===At||n===wt?n=w:n===bt||n===xt?n=L:(n=w,i=void 0);let g=n===w&&r[l+1].startsWith("/>")?" ":"";o+=n===L?a+Yt:c>=0?(s.push(d),a.slice(0,c)+St+a.slice(c)+b+g):a+b+(c===-2?l:g)}return[Rt(r,o+(r[e]||"<?>")+(t===2?"</svg>":t===3?"</math>":"")),s]},j=class r{constructor({strings:t,_$litType$:e},s){let i;this.parts=[];let o=0,n=0,l=t.length-1,a=this.parts,[d,m]=Jt(t,e);if(this.el=r.createElement(d,s),A.currentNode=this.el.content,e===2||e===3){let c=this.el.content.firstChild;c.replaceWith(...c.childNodes)}for(;(i=A.nextNode())!==null&&a.length<l;){if(i.nodeType===1){if(i.hasAttributes())for(let c of i.getAttributeNames())if(c.endsWith(St)){let u=m[n++],g=i.getAttribute(c).split(b),y=/([.?@])?(.*)/.exec(u);a.push({type:1,index:o,name:y[2],strings:g,ctor:y[1]==="."?st:y[1]==="?"?rt:y[1]==="@"?it:U}),i.removeAttribute(c)}else c.startsWith(b)&&(a.push({type:6,index:o}),i.removeAttribute(c));if(Ct.test(i.tagName)){let c=i.textContent.split(b),u=c.length-1;if(u>0){i.textContent=Y?Y.emptyScript:"";for(let g=0;g<u;g++)i.append(c[g],D()),A.nextNode(),a.push({type:2,index:++o});i.append(c[u],D())}}}else if(i.nodeType===8)if(i.data===kt)a.push({type:2,index:o});else{let c=-1;for(;(c=i.data.indexOf(b,c+1))!==-1;)a.push({type:7,index:o}),c+=b.length-1}o++}}static createElement(t,e){let s=E.createElement("template");return s.innerHTML=t,s}};function T(r,t,e=r,s){if(t===v)return t;let i=s!==void 0?e._$Co?.[s]:e._$Cl,o=N(t)?void 0:t._$litDirective$;return i?.constructor!==o&&(i?._$AO?.(!1),o===void 0?i=void 0:(i=new o(r),i._$AT(r,e,s)),s!==void 0?(e._$Co??=[])[s]=i:e._$Cl=i),i!==void 0&&(t=T(r,i._$AS(r,t.values),i,s)),t}var et=class{constructor(t,e){this._$AV=[],this._$AN=void 0,this._$AD=t,this._$AM=e}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(t){let{el:{content:e},parts:s}=this._$AD,i=(t?.creationScope??E).importNode(e,!0);A.currentNode=i;let o=A.nextNode(),n=0,l=0,a=s[0];for(;a!==void 0;){if(n===a.index){let d;a.type===2?d=new V(o,o.nextSibling,this,t):a.type===1?d=new a.ctor(o,a.name,a.strings,this,t):a.type===6&&(d=new ot(o,this,t)),this._$AV.push(d),a=s[++l]}n!==a?.index&&(o=A.nextNode(),n++)}return A.currentNode=E,i}p(t){let e=0;for(let s of this._$AV)s!==void 0&&(s.strings!==void 0?(s._$AI(t,s,e),e+=s.strings.length-2):s._$AI(t[e])),e++}},V=class r{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(t,e,s,i){this.type=2,this._$AH=h,this._$AN=void 0,this._$AA=t,this._$AB=e,this._$AM=s,this.options=i,this._$Cv=i?.isConnected??!0}get parentNode(){let t=this._$AA.parentNode,e=this._$AM;return e!==void 0&&t?.nodeType===11&&(t=e.parentNode),t}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(t,e=this){t=T(this,t,e),N(t)?t===h||t==null||t===""?(this._$AH!==h&&this._$AR(),this._$AH=h):t!==this._$AH&&t!==v&&this._(t):t._$litType$!==void 0?this.$(t):t.nodeType!==void 0?this.T(t):Kt(t)?this.k(t):this._(t)}O(t){return this._$AA.parentNode.insertBefore(t,this._$AB)}T(t){this._$AH!==t&&(this._$AR(),this._$AH=this.O(t))}_(t){this._$AH!==h&&N(this._$AH)?this._$AA.nextSibling.data=t:this.T(E.createTextNode(t)),this._$AH=t}$(t){let{values:e,_$litType$:s}=t,i=typeof s=="number"?this._$AC(t):(s.el===void 0&&(s.el=j.createElement(Rt(s.h,s.h[0]),this.options)),s);if(this._$AH?._$AD===i)this._$AH.p(e);else{let o=new et(i,this),n=o.u(this.options);o.p(e),this.T(n),this._$AH=o}}_$AC(t){let e=Et.get(t.strings);return e===void 0&&Et.set(t.strings,e=new j(t)),e}k(t){at(this._$AH)||(this._$AH=[],this._$AR());let e=this._$AH,s,i=0;for(let o of t)i===e.length?e.push(s=new r(this.O(D()),this.O(D()),this,this.options)):s=e[i],s._$AI(o),i++;i<e.length&&(this._$AR(s&&s._$AB.nextSibling,i),e.length=i)}_$AR(t=this._$AA.nextSibling,e){for(this._$AP?.(!1,!0,e);t!==this._$AB;){let s=vt(t).nextSibling;vt(t).remove(),t=s}}setConnected(t){this._$AM===void 0&&(this._$Cv=t,this._$AP?.(t))}},U=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(t,e,s,i,o){this.type=1,this._$AH=h,this._$AN=void 0,this.element=t,this.name=e,this._$AM=i,this.options=o,s.length>2||s[0]!==""||s[1]!==""?(this._$AH=Array(s.length-1).fill(new String),this.strings=s):this._$AH=h}_$AI(t,e=this,s,i){let o=this.strings,n=!1;if(o===void 0)t=T(this,t,e,0),n=!N(t)||t!==this._$AH&&t!==v,n&&(this._$AH=t);else{let l=t,a,d;for(t=o[0],a=0;a<o.length-1;a++)d=T(this,l[s+a],e,a),d===v&&(d=this._$AH[a]),n||=!N(d)||d!==this._$AH[a],d===h?t=h:t!==h&&(t+=(d??"")+o[a+1]),this._$AH[a]=d}n&&!i&&this.j(t)}j(t){t===h?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,t??"")}},st=class extends U{constructor(){super(...arguments),this.type=3}j(t){this.element[this.name]=t===h?void 0:t}},rt=class extends U{constructor(){super(...arguments),this.type=4}j(t){this.element.toggleAttribute(this.name,!!t&&t!==h)}},it=class extends U{constructor(t,e,s,i,o){super(t,e,s,i,o),this.type=5}_$AI(t,e=this){if((t=T(this,t,e,0)??h)===v)return;let s=this._$AH,i=t===h&&s!==h||t.capture!==s.capture||t.once!==s.once||t.passive!==s.passive,o=t!==h&&(s===h||i);i&&this.element.removeEventListener(this.name,this,s),o&&this.element.addEventListener(this.name,this,t),this._$AH=t}handleEvent(t){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,t):this._$AH.handleEvent(t)}},ot=class{constructor(t,e,s){this.element=t,this.type=6,this._$AN=void 0,this._$AM=e,this.options=s}get _$AU(){return this._$AM._$AU}_$AI(t){T(this,t)}};var Wt=nt.litHtmlPolyfillSupport;Wt?.(j,V),(nt.litHtmlVersions??=[]).push("3.3.3");var Tt=(r,t,e)=>{let s=e?.renderBefore??t,i=s._$litPart$;if(i===void 0){let o=e?.renderBefore??null;s._$litPart$=i=new V(t.insertBefore(D(),o),o,void 0,e??{})}return i._$AI(r),i};var ct=globalThis,x=class extends _{constructor(){super(...arguments),this.renderOptions={host:this},this._$Do=void 0}createRenderRoot(){let t=super.createRenderRoot();return this.renderOptions.renderBefore??=t.firstChild,t}update(t){let e=this.render();this.hasUpdated||(this.renderOptions.isConnected=this.isConnected),super.update(t),this._$Do=Tt(e,this.renderRoot,this.renderOptions)}connectedCallback(){super.connectedCallback(),this._$Do?.setConnected(!0)}disconnectedCallback(){super.disconnectedCallback(),this._$Do?.setConnected(!1)}render(){return v}};x._$litElement$=!0,x.finalized=!0,ct.litElementHydrateSupport?.({LitElement:x});var Zt=ct.litElementPolyfillSupport;Zt?.({LitElement:x});(ct.litElementVersions??=[]).push("4.2.2");var Ut=r=>(t,e)=>{e!==void 0?e.addInitializer(()=>{customElements.define(r,t)}):customElements.define(r,t)};var Gt={attribute:!0,type:String,converter:P,reflect:!1,hasChanged:F},Xt=(r=Gt,t,e)=>{let{kind:s,metadata:i}=e,o=globalThis.litPropertyMetadata.get(i);if(o===void 0&&globalThis.litPropertyMetadata.set(i,o=new Map),s==="setter"&&((r=Object.create(r)).wrapped=!0),o.set(e.name,r),s==="accessor"){let{name:n}=e;return{set(l){let a=t.get.call(this);t.set.call(this,l),this.requestUpdate(n,a,r,!0,l)},init(l){return l!==void 0&&this.C(n,void 0,r,l),l}}}if(s==="setter"){let{name:n}=e;return function(l){let a=this[n];t.call(this,l),this.requestUpdate(n,a,r,!0,l)}}throw Error("Unsupported decorator location: "+s)};function z(r){return(t,e)=>typeof e=="object"?Xt(r,t,e):((s,i,o)=>{let n=i.hasOwnProperty(o);return i.constructor.createProperty(o,s),n?Object.getOwnPropertyDescriptor(i,o):void 0})(r,t,e)}function S(r){return z({...r,state:!0,attribute:!1})}var k=(r,t,e)=>(e.configurable=!0,e.enumerable=!0,Reflect.decorate&&typeof t!="object"&&Object.defineProperty(r,t,e),e);function ht(r,t){return(e,s,i)=>{let o=n=>n.renderRoot?.querySelector(r)??null;if(t){let{get:n,set:l}=typeof s=="object"?e:i??(()=>{let a=Symbol();return{get(){return this[a]},set(d){this[a]=d}}})();return k(e,s,{get(){let a=n.call(this);return a===void 0&&(a=o(this),(a!==null||this.hasUpdated)&&l.call(this,a)),a}})}return k(e,s,{get(){return o(this)}})}}var C=(r,t,e={})=>r.callWS({type:`say_when/${t}`,...e}),pt=r=>r?.status==="asking"||r?.status==="proposed",K=r=>`/config/automation/edit/${encodeURIComponent(r)}`;var te=1440*60*1e3,ee={state:"Event or condition",time:"Time",action:"Action",message:"Message",wait:"Wait",unknown:"Not understood"},se={delete:"Delete",pause:"Pause",resume:"Resume",undo:"Undo"},J=r=>`${Math.round(r*100)}%`;function re(r){let t=({text:e,role:s})=>s?p`<mark class=${s} title=${ee[s]??"Understood"}>${e}</mark>`:e;return p`<p class="sentence">${r.map(t)}</p>`}function ie({when:r,only_if:t,then:e}){let s=(i,o)=>o.length?p`<dt>${i}</dt>${o.map(n=>p`<dd>${n}</dd>`)}`:h;return p`<dl>${s("When",[r])}${s("Only if",t)}${s("Then",[e])}</dl>`}function oe({confidence:r,threshold:t,breakdown:e}){return p`<details>
    <summary>
      Confidence ${J(r)}
      <meter aria-label="Confidence" value=${r} low=${t} optimum="1"></meter>
    </summary>
    <table>
      ${e.map(({step:s,score:i})=>p`<tr><th scope="row">${s.replaceAll("_"," ")}</th><td>${J(i)}</td></tr>`)}
      <tr><th scope="row">Asks below</th><td>${J(t)}</td></tr>
    </table>
  </details>`}function ne({days:r,runs:t,times:e},{language:s,config:i}){let o=a=>new Date(a.toLocaleString("sv",{timeZone:i.time_zone}).replace(" ","T")),n=e.map(a=>o(new Date(a))),l=a=>{let d=o(new Date);d.setDate(d.getDate()-a);let m=n.filter(g=>g.toDateString()===d.toDateString()),c=d.setHours(0,0,0,0),u=g=>p`<i style="left:${J((+g-c)/te)}" title=${g.toLocaleTimeString(s)}></i>`;return p`<li>
      <span>${d.toLocaleDateString(s,{weekday:"short"})}</span>
      <div aria-hidden="true">${m.map(u)}</div>
      <span>${m.length}</span>
    </li>`};return p`<h3>It would have run ${t===1?"once":`${t} times`} in the last ${r} days</h3>
    <ol class="timeline">${Array.from({length:r+1},(a,d)=>l(r-d))}</ol>`}function ae(r){let t=r.target.parentElement.querySelector("textarea");t.select(),navigator.clipboard?.writeText(t.value)}function Ot(r,t,e,s){let i=r.user.is_admin?e.automation_ids:[];return p`<ha-card role="region" aria-label="Draft">
    <h2>${t.status==="saved"?"Done":"Draft"}</h2>
    ${re(e.marks)} ${e.rules.length?e.rules.map(ie):p`<p>${t.summary}</p>`}
    ${t.warnings.map(({text:o})=>p`<p class="warning">${o}</p>`)}
    ${t.breakdown.length?oe(t):h}
    ${t.replay?ne(t.replay,r):h}
    ${t.yaml?p`<details>
          <summary>YAML</summary>
          <textarea readonly aria-label="YAML" rows="12" .value=${t.yaml}></textarea>
          <button @click=${ae}>Copy</button>
        </details>`:h}
    <div class="row">
      ${t.status==="proposed"?p`<button class="main" @click=${()=>s("save")}>${se[t.change?.kind??""]??"Save"}</button>`:h}
      ${t.status==="saved"?i.map(o=>p`<a href=${K(o)}>Open in the editor</a>`):p`<button @click=${()=>s("cancel")}>Cancel</button>`}
    </div>
  </ha-card>`}var I=(r,t)=>t.length?p`<ha-card role="region" aria-label=${r}><h2>${r}</h2><ul>${t}</ul></ha-card>`:h,R=(r,t,e)=>p`<button aria-label="${r}: ${t}" @click=${e}>${r}</button>`,O=(r,t,...e)=>p`<li><span>${r}${t?p`<small>${t}</small>`:h}</span>${e}</li>`;function Ht({overview:r,learned:t,reviews:e},s,i,o){let n=r.waiting.map(({asked_by:c,session:{session_id:u,summary:g,request:y}})=>O(g,c,s?R("Approve",y,()=>i("save",{session_id:u})):h,R(s?"Reject":"Withdraw",y,()=>i("cancel",{session_id:u})))),l=r.drafts.map(c=>O(c.request,"",R("Go on",c.request,()=>o(c)))),a=r.made.map(({entity_id:c,name:u,id:g,undoable:y})=>O(s?p`<a href=${K(g)}>${u}</a>`:u,"",y?R("Undo",u,()=>i("undo",{entity_id:c})):h)),d=[...t.habits,...t.requests].map(({id:c,text:u,speaker:g})=>O(u,g,R("Forget",u,()=>i("forget",{item_id:c})))),m=e.map(({session_id:c,request:u,readings:g})=>p`
      ${O(p`<b>${u}</b>`,"",R("Dismiss",u,()=>i("review",{session_id:c})))}
      ${g.map(({id:y,text:ut})=>O(ut,"",R("Meant",ut,()=>i("review",{session_id:c,reading:y}))))}
    `);return[I("Awaiting approval",n),I("Unfinished drafts",l),I("Made here",a),I("To review",m),I("Learned",d)]}var Mt=r=>(...t)=>({_$litDirective$:r,values:t}),W=class{constructor(t){}get _$AU(){return this._$AM._$AU}_$AT(t,e,s){this._$Ct=t,this._$AM=e,this._$Ci=s}_$AS(t,e){return this.update(t,e)}update(t,e){return this.render(...e)}};var le={},dt=Mt(class extends W{constructor(){super(...arguments),this.ot=le}render(r,t){return t()}update(r,[t,e]){if(Array.isArray(t)){if(Array.isArray(this.ot)&&this.ot.length===t.length&&t.every((s,i)=>s===this.ot[i]))return v}else if(this.ot===t)return v;return this.ot=Array.isArray(t)?Array.from(t):t,this.render(t,e)}});function ce(r){if(r.wants==="time")return{time:{no_second:!0}};if(r.wants==="color")return{color_rgb:{}};if(!(r.wants!=="entity"||r.options.length>=Math.max(1,r.candidates.length)))return{entity:r.candidates.length?{include_entities:r.candidates}:{}}}function he(r,t,e){if(typeof t!="string"){let o=n=>Math.hypot(...e[n].map((l,a)=>l-t[a]));return Object.keys(e).reduce((n,l)=>o(l)<o(n)?l:n)}if(r.wants!=="time")return t;let[s,i]=t.split(":");return`${Number(s)%12||12}:${i} ${Number(s)<12?"am":"pm"}`}function Pt(r,t,e,s){let i=ce(t);if(!i)return h;let o=({detail:n})=>{n.value.pick&&s(he(t,n.value.pick,e))};return p`<ha-form
    .hass=${r}
    .data=${dt([t],()=>({}))}
    .schema=${dt([t],()=>[{name:"pick",selector:i}])}
    .computeLabel=${()=>"Or pick one"}
    @value-changed=${o}
  ></ha-form>`}var Lt=G`
  :host { display: block; min-height: 100vh; background: var(--primary-background-color); color: var(--primary-text-color); }
  header {
    display: flex; align-items: center; height: var(--header-height); padding: 0 12px; box-sizing: border-box;
    background: var(--app-header-background-color); color: var(--app-header-text-color);
    border-bottom: var(--app-header-border-bottom, 1px solid var(--divider-color));
  }
  h1 { margin: 0 12px; font-size: 20px; font-weight: 400; }
  h2 { margin: 0 0 12px; font-size: 18px; font-weight: 400; }
  h3 { margin: 12px 0 4px; font-size: inherit; font-weight: 500; }
  main {
    display: grid; grid-template-columns: repeat(auto-fit, minmax(min(380px, 100%), 1fr)); gap: 16px;
    align-items: start; max-width: 1100px; margin: auto; padding: 16px; overflow-wrap: anywhere;
  }
  main > div { display: grid; gap: 16px; }
  ha-card { display: block; padding: 16px; }
  ha-form { display: block; margin: 8px 0; }
  a { color: var(--primary-color); }
  button, input, textarea { font: inherit; color: inherit; background: none; border: 1px solid var(--divider-color); }
  button { flex: none; max-width: 100%; min-height: 40px; padding: 0 16px; border-radius: 20px; color: var(--primary-color); cursor: pointer; }
  button:hover { background: var(--secondary-background-color); }
  button.main { background: var(--primary-color); color: var(--text-primary-color); border: none; }
  :focus-visible { outline: 2px solid var(--primary-color); outline-offset: 2px; }
  input { flex: 1; min-width: 0; height: 38px; padding: 0 16px; border-radius: 20px; }
  textarea { display: block; width: 100%; margin-bottom: 8px; box-sizing: border-box; font: 12px monospace; }
  .row { display: flex; flex-wrap: wrap; gap: 8px; align-items: center; margin-top: 12px; }
  .row:not(:has(*)) { display: none; }
  [role="log"] { display: flex; flex-direction: column; gap: 8px; max-height: 50vh; overflow-y: auto; }
  [role="log"] p { margin: 0; padding: 8px 12px; max-width: 85%; border-radius: 16px; align-self: start; background: var(--secondary-background-color); }
  [role="log"] p.you { align-self: end; background: color-mix(in srgb, var(--primary-color) 22%, transparent); }
  .sentence { font-size: 16px; line-height: 1.9; margin: 0; }
  mark { --tint: var(--primary-color); padding: 2px; color: inherit; border-bottom: 2px solid var(--tint); background: color-mix(in srgb, var(--tint) 15%, transparent); }
  mark.action, mark.message, mark.wait { --tint: var(--success-color); }
  mark.unknown { --tint: var(--error-color); border-bottom-style: dotted; }
  dl { display: grid; grid-template-columns: 64px 1fr; gap: 6px; }
  dt, small, th { color: var(--secondary-text-color); }
  dd { margin: 0; grid-column: 2; }
  th { text-align: start; font-weight: 400; padding-right: 24px; }
  dd::first-letter, th::first-letter { text-transform: uppercase; }
  summary { padding: 8px 0; cursor: pointer; }
  meter { width: 40%; margin-left: 8px; }
  .warning, [role="alert"] { padding: 8px 12px; border-radius: 8px; background: color-mix(in srgb, var(--warning-color) 18%, transparent); }
  ul, ol { margin: 0; padding: 0; list-style: none; }
  ul { max-height: 320px; overflow-y: auto; }
  li { display: flex; gap: 8px; align-items: center; padding: 4px; }
  ul li > span { flex: 1; }
  small { display: block; }
  .timeline li { padding: 1px 0; }
  .timeline span { width: 32px; font-size: 12px; }
  .timeline div { flex: 1; position: relative; height: 12px; border-radius: 3px; background: var(--secondary-background-color); }
  .timeline i { position: absolute; width: 3px; height: 100%; background: var(--primary-color); }
`;var pe=15e3,f=class extends x{constructor(){super(...arguments);this.narrow=!1;this.turns=[];this.error="";this.busy=!1}connectedCallback(){super.connectedCallback(),this.timer=window.setInterval(()=>document.hidden||this.refresh().catch(()=>{}),pe)}disconnectedCallback(){super.disconnectedCallback(),clearInterval(this.timer)}firstUpdated(){this.attempt(async()=>{})}updated(e){e.has("turns")&&(this.log.scrollTop=this.log.scrollHeight)}async refresh(){let[e,s,i]=await Promise.all([C(this.hass,"get_overview"),C(this.hass,"get_learned"),this.hass.user.is_admin?C(this.hass,"get_reviews"):{reviews:[]}]);e.drafts=e.drafts.filter(o=>o.session_id!==this.session?.session_id),this.lists={overview:e,learned:s,reviews:i.reviews}}async attempt(e){if(!this.busy){[this.busy,this.error]=[!0,""];try{await e(),this.busy=!1,await this.refresh()}catch(s){let{message:i,translation_key:o}=s;(o==="session_ended"||o==="unknown_session")&&(this.session=void 0),[this.busy,this.error]=[!1,i??"Home Assistant did not answer."]}}}turn(e,s,i){return this.attempt(async()=>{let o=await C(this.hass,e,s);this.view=await C(this.hass,"get_view",{session_id:o.session_id}),this.turns=[...this.turns,...i?[{you:!0,text:i}]:[],{you:!1,text:o.speech}],this.session=o,this.input.value="",this.narrow||this.input.focus()})}say(e){e.trim()&&(pt(this.session)?this.turn("answer",{session_id:this.session.session_id,text:e},e):this.turn("request",{text:e},e))}options(e,s,i){let o=(n,l)=>this.turn("answer",{session_id:s,answers:{[e.id]:n}},l);return p`<div class="row" role="group" aria-label=${e.text}>
        ${e.options.map(({id:n,label:l})=>p`<button @click=${()=>o(n,l)}>${l}</button>`)}
      </div>
      ${Pt(this.hass,e,i,n=>this.input.value=n)}`}chat(){let{session:e,view:s}=this,i=pt(e)?[]:this.lists?.overview.examples??[],o=n=>{n.preventDefault(),this.say(this.input.value)};return p`<ha-card role="region" aria-label="Chat" aria-busy=${this.busy}>
      <h2>What should happen, and when?</h2>
      <div role="log" tabindex="0" aria-label="Dialogue">
        ${this.turns.map(({you:n,text:l})=>p`<p class=${n?"you":""}>${l}</p>`)}
      </div>
      ${e?.status==="asking"&&s?e.questions.map(n=>this.options(n,e.session_id,s.colors)):h}
      ${this.error?p`<p role="alert">${this.error}</p>`:h}
      <form class="row" @submit=${o}>
        <input aria-label="Your request or reply" maxlength="1000" autocomplete="off" />
        <button class="main">Send</button>
      </form>
      <div class="row">${i.map(n=>p`<button @click=${()=>this.say(n)}>${n}</button>`)}</div>
    </ha-card>`}render(){let{hass:e,session:s,view:i}=this,o=s&&i&&["asking","proposed","saved"].includes(s.status),n=(a,d)=>this.attempt(()=>C(e,a,d)),l=({session_id:a,request:d})=>this.turn("get_session",{session_id:a},d);return p`<header>
        <ha-menu-button .hass=${e} .narrow=${this.narrow}></ha-menu-button>
        <h1>Say When</h1>
      </header>
      <main>
        <div>${this.chat()}</div>
        <div>
          ${o?Ot(e,s,i,a=>this.turn(a,{session_id:s.session_id})):h}
          ${this.lists?Ht(this.lists,e.user.is_admin,n,l):h}
        </div>
      </main>`}};f.styles=Lt,$([z({attribute:!1})],f.prototype,"hass",2),$([z({type:Boolean})],f.prototype,"narrow",2),$([S()],f.prototype,"turns",2),$([S()],f.prototype,"session",2),$([S()],f.prototype,"view",2),$([S()],f.prototype,"lists",2),$([S()],f.prototype,"error",2),$([S()],f.prototype,"busy",2),$([ht("input")],f.prototype,"input",2),$([ht("[role=log]")],f.prototype,"log",2),f=$([Ut("say-when-panel")],f);export{f as SayWhenPanel};
/*! Bundled license information:

@lit/reactive-element/css-tag.js:
  (**
   * @license
   * Copyright 2019 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

@lit/reactive-element/reactive-element.js:
lit-html/lit-html.js:
lit-element/lit-element.js:
@lit/reactive-element/decorators/custom-element.js:
@lit/reactive-element/decorators/property.js:
@lit/reactive-element/decorators/state.js:
@lit/reactive-element/decorators/event-options.js:
@lit/reactive-element/decorators/base.js:
@lit/reactive-element/decorators/query.js:
@lit/reactive-element/decorators/query-all.js:
@lit/reactive-element/decorators/query-async.js:
@lit/reactive-element/decorators/query-assigned-nodes.js:
lit-html/directive.js:
  (**
   * @license
   * Copyright 2017 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/is-server.js:
  (**
   * @license
   * Copyright 2022 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

@lit/reactive-element/decorators/query-assigned-elements.js:
  (**
   * @license
   * Copyright 2021 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/directives/guard.js:
  (**
   * @license
   * Copyright 2018 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)
*/
