<?xml version="1.0" encoding="UTF-8"?>
<!-- What the shooting gallery is built from. It is seen from +y. -->
<objects>
  <arena gravity="3500"/>
  <pane width="400" height="340" y="100" z="60" distance="600"/>

  <!-- It lies on the glass, where its player aims. -->
  <model name="sight" drive="sight" speed="900">
    <solid width="10" depth="2" height="3" x="-11" z="-1" colour="seat" finish="wood" ghost="1"/>
    <solid width="10" depth="2" height="3" x="11" z="-1" colour="seat" finish="wood" ghost="1"/>
    <solid width="3" depth="2" height="10" z="-15" colour="seat" finish="wood" ghost="1"/>
    <solid width="3" depth="2" height="10" z="6" colour="seat" finish="wood" ghost="1"/>
  </model>

  <!-- The opening is the pane. -->
  <model name="front">
    <solid width="560" depth="10" height="800" x="-490" y="-5" colour="#b32a2b" finish="wood"/>
    <solid width="16" depth="20" height="346" x="-206" z="57" colour="#e9b949" finish="wood" ghost="1"/>
    <solid width="50" depth="2" height="800" x="-290" y="1" colour="#fff6e2" finish="wood" ghost="1"/>
    <solid width="50" depth="2" height="800" x="-400" y="1" colour="#fff6e2" finish="wood" ghost="1"/>
    <solid width="50" depth="2" height="800" x="-510" y="1" colour="#fff6e2" finish="wood" ghost="1"/>
    <solid width="50" depth="2" height="800" x="-620" y="1" colour="#fff6e2" finish="wood" ghost="1"/>
    <solid width="50" depth="2" height="800" x="-730" y="1" colour="#fff6e2" finish="wood" ghost="1"/>
    <solid width="560" depth="10" height="800" x="490" y="-5" colour="#b32a2b" finish="wood"/>
    <solid width="16" depth="20" height="346" x="206" z="57" colour="#e9b949" finish="wood" ghost="1"/>
    <solid width="50" depth="2" height="800" x="290" y="1" colour="#fff6e2" finish="wood" ghost="1"/>
    <solid width="50" depth="2" height="800" x="400" y="1" colour="#fff6e2" finish="wood" ghost="1"/>
    <solid width="50" depth="2" height="800" x="510" y="1" colour="#fff6e2" finish="wood" ghost="1"/>
    <solid width="50" depth="2" height="800" x="620" y="1" colour="#fff6e2" finish="wood" ghost="1"/>
    <solid width="50" depth="2" height="800" x="730" y="1" colour="#fff6e2" finish="wood" ghost="1"/>
    <solid width="420" depth="10" height="400" y="-5" z="400" colour="#b32a2b" finish="wood"/>
    <solid width="420" depth="10" height="60" y="-5" colour="#1b2f5c" finish="wood"/>
    <solid width="450" depth="44" height="9" y="8" z="52" colour="#9a6334" finish="wood"/>
    <solid shape="cylinder" lies="y" width="24" depth="4" height="24" x="-160" y="2" z="14" colour="#e9b949" finish="metal" ghost="1"/>
    <solid shape="cylinder" lies="y" width="24" depth="4" height="24" x="-80" y="2" z="14" colour="#e9b949" finish="metal" ghost="1"/>
    <solid shape="cylinder" lies="y" width="24" depth="4" height="24" y="2" z="14" colour="#e9b949" finish="metal" ghost="1"/>
    <solid shape="cylinder" lies="y" width="24" depth="4" height="24" x="80" y="2" z="14" colour="#e9b949" finish="metal" ghost="1"/>
    <solid shape="cylinder" lies="y" width="24" depth="4" height="24" x="160" y="2" z="14" colour="#e9b949" finish="metal" ghost="1"/>
    <solid width="330" depth="8" height="110" y="6" z="500" colour="#e9b949" finish="metal" ghost="1"/>
    <solid width="314" depth="8" height="94" y="9" z="508" colour="#1b2f5c" finish="wood" ghost="1"/>
    <solid shape="cone" width="50" depth="6" height="40" x="-120" y="14" z="518" colour="#1f8f8a" finish="wood" ghost="1"/>
    <solid shape="cone" width="50" depth="6" height="55" x="-60" y="14" z="518" colour="#fbf1d9" finish="wood" ghost="1"/>
    <solid shape="cone" width="50" depth="6" height="70" y="14" z="518" colour="#c8312f" finish="wood" ghost="1"/>
    <solid shape="cone" width="50" depth="6" height="55" x="60" y="14" z="518" colour="#fbf1d9" finish="wood" ghost="1"/>
    <solid shape="cone" width="50" depth="6" height="40" x="120" y="14" z="518" colour="#1f8f8a" finish="wood" ghost="1"/>
  </model>

  <!-- It stands out in front of the glass. -->
  <model name="awning">
    <solid shape="ramp" width="44" depth="70" height="62" x="-220" y="35" z="418" colour="#c8312f" ghost="1"/>
    <solid shape="cylinder" lies="y" width="44" depth="3" height="44" x="-220" y="70" z="396" colour="#c8312f" ghost="1"/>
    <solid shape="ramp" width="44" depth="70" height="62" x="-176" y="35" z="418" colour="#fbf1d9" ghost="1"/>
    <solid shape="cylinder" lies="y" width="44" depth="3" height="44" x="-176" y="70" z="396" colour="#fbf1d9" ghost="1"/>
    <solid shape="ramp" width="44" depth="70" height="62" x="-132" y="35" z="418" colour="#c8312f" ghost="1"/>
    <solid shape="cylinder" lies="y" width="44" depth="3" height="44" x="-132" y="70" z="396" colour="#c8312f" ghost="1"/>
    <solid shape="ramp" width="44" depth="70" height="62" x="-88" y="35" z="418" colour="#fbf1d9" ghost="1"/>
    <solid shape="cylinder" lies="y" width="44" depth="3" height="44" x="-88" y="70" z="396" colour="#fbf1d9" ghost="1"/>
    <solid shape="ramp" width="44" depth="70" height="62" x="-44" y="35" z="418" colour="#c8312f" ghost="1"/>
    <solid shape="cylinder" lies="y" width="44" depth="3" height="44" x="-44" y="70" z="396" colour="#c8312f" ghost="1"/>
    <solid shape="ramp" width="44" depth="70" height="62" y="35" z="418" colour="#fbf1d9" ghost="1"/>
    <solid shape="cylinder" lies="y" width="44" depth="3" height="44" y="70" z="396" colour="#fbf1d9" ghost="1"/>
    <solid shape="ramp" width="44" depth="70" height="62" x="44" y="35" z="418" colour="#c8312f" ghost="1"/>
    <solid shape="cylinder" lies="y" width="44" depth="3" height="44" x="44" y="70" z="396" colour="#c8312f" ghost="1"/>
    <solid shape="ramp" width="44" depth="70" height="62" x="88" y="35" z="418" colour="#fbf1d9" ghost="1"/>
    <solid shape="cylinder" lies="y" width="44" depth="3" height="44" x="88" y="70" z="396" colour="#fbf1d9" ghost="1"/>
    <solid shape="ramp" width="44" depth="70" height="62" x="132" y="35" z="418" colour="#c8312f" ghost="1"/>
    <solid shape="cylinder" lies="y" width="44" depth="3" height="44" x="132" y="70" z="396" colour="#c8312f" ghost="1"/>
    <solid shape="ramp" width="44" depth="70" height="62" x="176" y="35" z="418" colour="#fbf1d9" ghost="1"/>
    <solid shape="cylinder" lies="y" width="44" depth="3" height="44" x="176" y="70" z="396" colour="#fbf1d9" ghost="1"/>
    <solid shape="ramp" width="44" depth="70" height="62" x="220" y="35" z="418" colour="#c8312f" ghost="1"/>
    <solid shape="cylinder" lies="y" width="44" depth="3" height="44" x="220" y="70" z="396" colour="#c8312f" ghost="1"/>
  </model>

  <model name="bulbs">
    <solid shape="sphere" width="9" x="-206" y="13" z="86" colour="#ffd98a" finish="lamp" ghost="1"/>
    <solid shape="sphere" width="9" x="-206" y="13" z="142" colour="#ffd98a" finish="lamp" ghost="1"/>
    <solid shape="sphere" width="9" x="-206" y="13" z="198" colour="#ffd98a" finish="lamp" ghost="1"/>
    <solid shape="sphere" width="9" x="-206" y="13" z="254" colour="#ffd98a" finish="lamp" ghost="1"/>
    <solid shape="sphere" width="9" x="-206" y="13" z="310" colour="#ffd98a" finish="lamp" ghost="1"/>
    <solid shape="sphere" width="9" x="-206" y="13" z="366" colour="#ffd98a" finish="lamp" ghost="1"/>
    <solid shape="sphere" width="9" x="206" y="13" z="86" colour="#ffd98a" finish="lamp" ghost="1"/>
    <solid shape="sphere" width="9" x="206" y="13" z="142" colour="#ffd98a" finish="lamp" ghost="1"/>
    <solid shape="sphere" width="9" x="206" y="13" z="198" colour="#ffd98a" finish="lamp" ghost="1"/>
    <solid shape="sphere" width="9" x="206" y="13" z="254" colour="#ffd98a" finish="lamp" ghost="1"/>
    <solid shape="sphere" width="9" x="206" y="13" z="310" colour="#ffd98a" finish="lamp" ghost="1"/>
    <solid shape="sphere" width="9" x="206" y="13" z="366" colour="#ffd98a" finish="lamp" ghost="1"/>
    <solid shape="sphere" width="8" x="-150" y="12" z="616" colour="#ffd98a" finish="lamp" ghost="1"/>
    <solid shape="sphere" width="8" x="-100" y="12" z="616" colour="#ffd98a" finish="lamp" ghost="1"/>
    <solid shape="sphere" width="8" x="-50" y="12" z="616" colour="#ffd98a" finish="lamp" ghost="1"/>
    <solid shape="sphere" width="8" y="12" z="616" colour="#ffd98a" finish="lamp" ghost="1"/>
    <solid shape="sphere" width="8" x="50" y="12" z="616" colour="#ffd98a" finish="lamp" ghost="1"/>
    <solid shape="sphere" width="8" x="100" y="12" z="616" colour="#ffd98a" finish="lamp" ghost="1"/>
    <solid shape="sphere" width="8" x="150" y="12" z="616" colour="#ffd98a" finish="lamp" ghost="1"/>
  </model>

  <!-- Whatever falls to the floor has been knocked down. -->
  <model name="room">
    <solid width="900" depth="10" height="640" y="-250" colour="#2a4a94" finish="card"/>
    <solid width="10" depth="340" height="640" x="-445" y="-75" colour="#213b78" finish="card"/>
    <solid width="10" depth="340" height="640" x="445" y="-75" colour="#213b78" finish="card"/>
    <solid width="880" depth="340" height="2" y="-75" colour="#4a2f1c" finish="wood" ghost="1"/>
    <solid width="880" depth="30" height="8" y="-160" z="82" colour="#9a6334" finish="wood"/>
    <solid width="880" depth="2" height="4" y="-144" z="84" colour="#e9b949" finish="metal" ghost="1"/>
    <solid width="880" depth="30" height="8" y="-160" z="197" colour="#9a6334" finish="wood"/>
    <solid width="880" depth="2" height="4" y="-144" z="199" colour="#e9b949" finish="metal" ghost="1"/>
    <solid width="880" depth="30" height="8" y="-160" z="312" colour="#9a6334" finish="wood"/>
    <solid width="880" depth="2" height="4" y="-144" z="314" colour="#e9b949" finish="metal" ghost="1"/>
    <solid shape="sphere" width="56" depth="4" height="56" x="-262" y="-243" z="405" colour="#fff3c4" ghost="1"/>
    <solid shape="sphere" width="5" x="-370" y="-243" z="398" colour="#ffe9a8" finish="lamp" ghost="1"/>
    <solid shape="sphere" width="5" x="-330" y="-243" z="268" colour="#ffe9a8" finish="lamp" ghost="1"/>
    <solid shape="sphere" width="5" x="-130" y="-243" z="418" colour="#ffe9a8" finish="lamp" ghost="1"/>
    <solid shape="sphere" width="5" x="-40" y="-243" z="288" colour="#ffe9a8" finish="lamp" ghost="1"/>
    <solid shape="sphere" width="5" x="30" y="-243" z="443" colour="#ffe9a8" finish="lamp" ghost="1"/>
    <solid shape="sphere" width="5" x="130" y="-243" z="168" colour="#ffe9a8" finish="lamp" ghost="1"/>
    <solid shape="sphere" width="5" x="140" y="-243" z="403" colour="#ffe9a8" finish="lamp" ghost="1"/>
    <solid shape="sphere" width="5" x="250" y="-243" z="288" colour="#ffe9a8" finish="lamp" ghost="1"/>
    <solid shape="sphere" width="5" x="300" y="-243" z="428" colour="#ffe9a8" finish="lamp" ghost="1"/>
    <solid shape="sphere" width="5" x="380" y="-243" z="178" colour="#ffe9a8" finish="lamp" ghost="1"/>
    <solid shape="sphere" width="5" x="-220" y="-243" z="173" colour="#ffe9a8" finish="lamp" ghost="1"/>
    <solid shape="sphere" width="5" x="-385" y="-243" z="158" colour="#ffe9a8" finish="lamp" ghost="1"/>
    <solid width="900" depth="800" height="48" feels="tin duck star apple"/>
  </model>

  <model name="waves">
    <solid shape="cylinder" lies="y" width="80" depth="4" height="80" x="-420" y="-120" z="-14" colour="#57a8dd" ghost="1"/>
    <solid shape="cylinder" lies="y" width="80" depth="4" height="80" x="-360" y="-116" z="-14" colour="#2f7fc1" ghost="1"/>
    <solid shape="cylinder" lies="y" width="80" depth="4" height="80" x="-300" y="-120" z="-14" colour="#57a8dd" ghost="1"/>
    <solid shape="cylinder" lies="y" width="80" depth="4" height="80" x="-240" y="-116" z="-14" colour="#2f7fc1" ghost="1"/>
    <solid shape="cylinder" lies="y" width="80" depth="4" height="80" x="-180" y="-120" z="-14" colour="#57a8dd" ghost="1"/>
    <solid shape="cylinder" lies="y" width="80" depth="4" height="80" x="-120" y="-116" z="-14" colour="#2f7fc1" ghost="1"/>
    <solid shape="cylinder" lies="y" width="80" depth="4" height="80" x="-60" y="-120" z="-14" colour="#57a8dd" ghost="1"/>
    <solid shape="cylinder" lies="y" width="80" depth="4" height="80" y="-116" z="-14" colour="#2f7fc1" ghost="1"/>
    <solid shape="cylinder" lies="y" width="80" depth="4" height="80" x="60" y="-120" z="-14" colour="#57a8dd" ghost="1"/>
    <solid shape="cylinder" lies="y" width="80" depth="4" height="80" x="120" y="-116" z="-14" colour="#2f7fc1" ghost="1"/>
    <solid shape="cylinder" lies="y" width="80" depth="4" height="80" x="180" y="-120" z="-14" colour="#57a8dd" ghost="1"/>
    <solid shape="cylinder" lies="y" width="80" depth="4" height="80" x="240" y="-116" z="-14" colour="#2f7fc1" ghost="1"/>
    <solid shape="cylinder" lies="y" width="80" depth="4" height="80" x="300" y="-120" z="-14" colour="#57a8dd" ghost="1"/>
    <solid shape="cylinder" lies="y" width="80" depth="4" height="80" x="360" y="-116" z="-14" colour="#2f7fc1" ghost="1"/>
    <solid shape="cylinder" lies="y" width="80" depth="4" height="80" x="420" y="-120" z="-14" colour="#57a8dd" ghost="1"/>
    <solid shape="cylinder" lies="y" width="76" depth="4" height="76" x="-330" y="-50" z="-24" colour="#45b8ab" ghost="1"/>
    <solid shape="cylinder" lies="y" width="76" depth="4" height="76" x="-270" y="-46" z="-24" colour="#1f8f8a" ghost="1"/>
    <solid shape="cylinder" lies="y" width="76" depth="4" height="76" x="-210" y="-50" z="-24" colour="#45b8ab" ghost="1"/>
    <solid shape="cylinder" lies="y" width="76" depth="4" height="76" x="-150" y="-46" z="-24" colour="#1f8f8a" ghost="1"/>
    <solid shape="cylinder" lies="y" width="76" depth="4" height="76" x="-90" y="-50" z="-24" colour="#45b8ab" ghost="1"/>
    <solid shape="cylinder" lies="y" width="76" depth="4" height="76" x="-30" y="-46" z="-24" colour="#1f8f8a" ghost="1"/>
    <solid shape="cylinder" lies="y" width="76" depth="4" height="76" x="30" y="-50" z="-24" colour="#45b8ab" ghost="1"/>
    <solid shape="cylinder" lies="y" width="76" depth="4" height="76" x="90" y="-46" z="-24" colour="#1f8f8a" ghost="1"/>
    <solid shape="cylinder" lies="y" width="76" depth="4" height="76" x="150" y="-50" z="-24" colour="#45b8ab" ghost="1"/>
    <solid shape="cylinder" lies="y" width="76" depth="4" height="76" x="210" y="-46" z="-24" colour="#1f8f8a" ghost="1"/>
    <solid shape="cylinder" lies="y" width="76" depth="4" height="76" x="270" y="-50" z="-24" colour="#45b8ab" ghost="1"/>
    <solid shape="cylinder" lies="y" width="76" depth="4" height="76" x="330" y="-46" z="-24" colour="#1f8f8a" ghost="1"/>
  </model>

  <model name="post">
    <solid shape="cylinder" width="50" height="8" colour="#e9b949" finish="metal" ghost="1"/>
    <solid shape="cylinder" width="12" height="104" colour="#c8312f" finish="stripes"/>
    <solid shape="cylinder" width="30" height="5" z="104" colour="#e9b949" finish="metal"/>
  </model>

  <!-- These three hide the targets. -->
  <model name="pillar">
    <solid shape="cylinder" width="50" height="420" colour="#fbf1d9"/>
    <solid shape="cylinder" width="51" height="28" z="88" colour="#1f8f8a" ghost="1"/>
    <solid shape="cylinder" width="51" height="28" z="144" colour="#1f8f8a" ghost="1"/>
    <solid shape="cylinder" width="51" height="28" z="200" colour="#1f8f8a" ghost="1"/>
    <solid shape="cylinder" width="51" height="28" z="256" colour="#1f8f8a" ghost="1"/>
    <solid shape="cylinder" width="51" height="28" z="312" colour="#1f8f8a" ghost="1"/>
    <solid shape="cylinder" width="51" height="28" z="368" colour="#1f8f8a" ghost="1"/>
    <solid shape="cylinder" width="58" height="12" z="60" colour="#e9b949" finish="metal" ghost="1"/>
    <solid shape="cylinder" width="58" height="12" z="384" colour="#e9b949" finish="metal" ghost="1"/>
  </model>

  <model name="board">
    <solid width="190" depth="6" height="52" z="-26" colour="#e9b949" finish="wood"/>
    <solid width="180" depth="6" height="42" y="1" z="-21" colour="#c8312f" ghost="1"/>
    <solid shape="cylinder" lies="y" width="22" depth="2" height="22" x="-60" y="5" z="-11" colour="#fbf1d9" ghost="1"/>
    <solid shape="cylinder" lies="y" width="22" depth="2" height="22" y="5" z="-11" colour="#fbf1d9" ghost="1"/>
    <solid shape="cylinder" lies="y" width="22" depth="2" height="22" x="60" y="5" z="-11" colour="#fbf1d9" ghost="1"/>
    <solid width="2" depth="2" height="400" x="-88" y="-4" z="26" colour="#d9c9a3" ghost="1"/>
    <solid width="2" depth="2" height="400" x="88" y="-4" z="26" colour="#d9c9a3" ghost="1"/>
  </model>

  <model name="drum">
    <solid shape="cylinder" lies="y" width="84" depth="8" height="84" z="-42" colour="#e9b949" finish="metal"/>
    <solid shape="cylinder" lies="y" width="74" depth="8" height="74" y="1" z="-37" colour="#7a3fa0" ghost="1"/>
    <solid shape="cylinder" lies="y" width="14" depth="8" height="14" x="-15" y="2" z="-22" colour="#fbf1d9" ghost="1"/>
    <solid shape="cylinder" lies="y" width="14" depth="8" height="14" x="15" y="2" z="-22" colour="#fbf1d9" ghost="1"/>
    <solid shape="cylinder" lies="y" width="14" depth="8" height="14" x="-15" y="2" z="8" colour="#fbf1d9" ghost="1"/>
    <solid shape="cylinder" lies="y" width="14" depth="8" height="14" x="15" y="2" z="8" colour="#fbf1d9" ghost="1"/>
    <solid width="2" depth="2" height="400" y="-4" z="42" colour="#d9c9a3" ghost="1"/>
  </model>

  <!-- The targets. -->
  <model name="tin" mass="14" friction="35" bounce="20" tells="shot">
    <solid shape="cylinder" width="36" height="46" colour="#d5d9dd" finish="metal"/>
    <solid shape="cylinder" width="37" height="30" z="8" colour="#c8312f" ghost="1"/>
    <solid shape="cylinder" width="38" height="9" z="18" colour="#fbf1d9" ghost="1"/>
  </model>

  <model name="duck" mass="14" friction="35" bounce="20" tells="shot">
    <solid width="46" depth="16" height="30" hidden="1"/>
    <solid width="24" depth="16" height="22" x="10" z="30" hidden="1"/>
    <solid shape="sphere" width="46" depth="24" height="32" colour="#ffd21f" ghost="1"/>
    <solid shape="sphere" width="24" x="10" z="27" colour="#ffd21f" ghost="1"/>
    <solid shape="sphere" width="14" depth="12" height="6" x="23" z="34" colour="#f2701d" ghost="1"/>
    <solid shape="sphere" width="4" x="14" y="10" z="40" colour="#20160f" ghost="1"/>
    <solid shape="cone" width="14" depth="10" height="18" x="-18" z="18" colour="#ffd21f" ghost="1"/>
    <solid shape="sphere" width="24" depth="8" height="14" x="-3" y="10" z="10" colour="#f0ac12" ghost="1"/>
  </model>

  <model name="star" mass="14" friction="35" bounce="20" tells="shot">
    <solid width="30" depth="20" height="5" colour="#9a6334" finish="wood"/>
    <solid shape="cylinder" lies="y" width="46" depth="6" height="46" z="4" colour="#e9b949" finish="metal"/>
    <solid shape="cylinder" lies="y" width="36" depth="6" height="36" y="1" z="9" colour="#c8312f" ghost="1"/>
    <solid shape="cylinder" lies="y" width="24" depth="6" height="24" y="2" z="15" colour="#fbf1d9" ghost="1"/>
    <solid shape="cylinder" lies="y" width="11" depth="6" height="11" y="3" z="22" colour="#c8312f" ghost="1"/>
  </model>

  <model name="apple" mass="14" friction="35" bounce="20" tells="shot">
    <solid width="24" height="30" hidden="1"/>
    <solid shape="sphere" width="32" depth="32" height="30" colour="#8ccf3c" finish="metal" ghost="1"/>
    <solid shape="cylinder" width="2" height="8" z="28" colour="#4a2f1c" ghost="1"/>
    <solid shape="sphere" width="12" depth="3" height="6" x="6" z="31" colour="#2e7d32" ghost="1"/>
  </model>
</objects>
