<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="sketch-8x8" tilewidth="8" tileheight="8" tilecount="224" columns="8">
 <image source="sketch-8x8.png" width="64" height="224"/>
 <tile id="0" type="Green">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.right" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="1" type="Green">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="0 0 0 0 8 8 8 8"/>
   <property name="heightmap.right" value="0 0 0 0 8 8 8 8"/>
   <property name="heightmap.top" value="4 4 4 4 4 4 4 4"/>
  </properties>
 </tile>
 <tile id="2" type="Green">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 8 8 8 8"/>
   <property name="heightmap.left" value="4 4 4 4 4 4 4 4"/>
   <property name="heightmap.right" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="0 0 0 0 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="3" type="Green">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="1 2 3 4 5 6 7 8"/>
   <property name="heightmap.right" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="1 2 3 4 5 6 7 8"/>
  </properties>
 </tile>
 <tile id="4" type="Green">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 8 8 8 8 8"/>
   <property name="heightmap.left" value="0 0 0 1 1 2 3 5"/>
   <property name="heightmap.right" value="0 0 0 8 8 8 8 8"/>
   <property name="heightmap.top" value="0 0 0 1 1 2 3 5"/>
  </properties>
 </tile>
 <tile id="5" type="Green">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="3 5 6 7 7 8 8 8"/>
   <property name="heightmap.right" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="3 5 6 7 7 8 8 8"/>
  </properties>
 </tile>
 <tile id="6" type="Green">
  <properties>
   <property name="heightmap.bottom" value="2 2 2 2 2 2 2 2"/>
   <property name="heightmap.left" value="8 8 0 0 0 0 0 0"/>
   <property name="heightmap.right" value="8 8 0 0 0 0 0 0"/>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
   <property name="solidity" value="one_way"/>
  </properties>
 </tile>
 <tile id="7" type="Green">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="1 2 3 4 5 6 7 8"/>
   <property name="heightmap.right" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="1 2 3 4 5 6 7 8"/>
   <property name="solidity" value="one_way"/>
  </properties>
 </tile>
 <tile id="8" type="Green">
  <properties>
   <property name="heightmap.bottom" value="0 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="0 0 0 0 1 3 5 7"/>
   <property name="heightmap.right" value="0 0 0 0 8 8 8 8"/>
   <property name="heightmap.top" value="0 1 1 2 2 3 3 4"/>
  </properties>
 </tile>
 <tile id="9" type="Green">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="1 3 5 7 8 8 8 8"/>
   <property name="heightmap.right" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="4 5 5 6 6 7 7 8"/>
  </properties>
 </tile>
 <tile id="10" type="Green">
  <properties>
   <property name="heightmap.bottom" value="0 0 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="0 0 0 0 0 0 2 6"/>
   <property name="heightmap.right" value="0 0 0 0 0 0 8 8"/>
   <property name="heightmap.top" value="0 0 1 1 1 1 2 2"/>
  </properties>
 </tile>
 <tile id="11" type="Green">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="0 0 0 0 2 6 8 8"/>
   <property name="heightmap.right" value="0 0 0 0 8 8 8 8"/>
   <property name="heightmap.top" value="2 2 3 3 3 3 4 4"/>
  </properties>
 </tile>
 <tile id="12" type="Green">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="0 0 2 6 8 8 8 8"/>
   <property name="heightmap.right" value="0 0 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="4 4 5 5 5 5 6 6"/>
  </properties>
 </tile>
 <tile id="13" type="Green">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="2 6 8 8 8 8 8 8"/>
   <property name="heightmap.right" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="6 6 7 7 7 7 8 8"/>
  </properties>
 </tile>
 <tile id="14" type="Green">
  <properties>
   <property name="heightmap.bottom" value="0 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="0 0 0 0 1 3 5 7"/>
   <property name="heightmap.right" value="0 0 0 0 8 8 8 8"/>
   <property name="heightmap.top" value="0 1 1 2 2 3 3 4"/>
   <property name="solidity" value="one_way"/>
  </properties>
 </tile>
 <tile id="15" type="Green">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="1 3 5 7 8 8 8 8"/>
   <property name="heightmap.right" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="4 5 5 6 6 7 7 8"/>
   <property name="solidity" value="one_way"/>
  </properties>
 </tile>
 <tile id="19" type="Green">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 0 0 8"/>
   <property name="heightmap.left" value="0 0 0 0 0 0 1 1"/>
   <property name="heightmap.right" value="0 0 0 0 0 0 8 8"/>
   <property name="heightmap.top" value="0 0 0 0 0 0 0 2"/>
  </properties>
 </tile>
 <tile id="21" type="Green">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 0 8 8"/>
   <property name="heightmap.left" value="0 0 0 0 1 1 1 2"/>
   <property name="heightmap.right" value="0 0 0 0 8 8 8 8"/>
   <property name="heightmap.top" value="0 0 0 0 0 0 1 4"/>
  </properties>
 </tile>
 <tile id="22" type="Green">
  <properties>
   <property name="heightmap.bottom" value="0 0 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="0 0 1 2 3 4 5 6"/>
   <property name="heightmap.right" value="0 0 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="0 0 1 2 3 4 5 6"/>
  </properties>
 </tile>
 <tile id="23" type="Green">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="4 7 8 8 8 8 8 8"/>
   <property name="heightmap.right" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="6 7 7 7 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="27" type="Green">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 8 8 8 8"/>
   <property name="heightmap.left" value="1 1 2 2 3 3 3 4"/>
   <property name="heightmap.right" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="0 0 0 0 1 4 6 8"/>
  </properties>
 </tile>
 <tile id="28" type="Green">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 8 8 8 8"/>
   <property name="heightmap.left" value="0 0 0 0 0 0 1 4"/>
   <property name="heightmap.right" value="0 0 0 0 0 0 8 8"/>
   <property name="heightmap.top" value="0 0 0 0 1 1 1 2"/>
  </properties>
 </tile>
 <tile id="29" type="Green">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="2 3 4 5 6 7 8 8"/>
   <property name="heightmap.right" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="2 3 4 5 6 7 8 8"/>
  </properties>
 </tile>
 <tile id="30" type="Green">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="6 7 7 7 8 8 8 8"/>
   <property name="heightmap.right" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="4 7 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="31" type="Green">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.right" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="34" type="Green">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 0 8 8"/>
   <property name="heightmap.left" value="0 0 0 0 0 0 1 2"/>
   <property name="heightmap.right" value="0 0 0 0 0 0 8 8"/>
   <property name="heightmap.top" value="0 0 0 0 0 0 1 2"/>
  </properties>
 </tile>
 <tile id="35" type="Green">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="5 5 6 7 7 8 8 8"/>
   <property name="heightmap.right" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="3 5 6 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="36" type="Green">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 8 8 8"/>
   <property name="heightmap.left" value="0 0 0 0 0 0 2 3"/>
   <property name="heightmap.right" value="0 0 0 0 0 0 8 8"/>
   <property name="heightmap.top" value="0 0 0 0 0 1 2 2"/>
  </properties>
 </tile>
 <tile id="37" type="Green">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="0 0 1 4 6 8 8 8"/>
   <property name="heightmap.right" value="0 0 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="3 3 4 4 5 5 5 6"/>
  </properties>
 </tile>
 <tile id="38" type="Green">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="0 6 8 8 8 8 8 8"/>
   <property name="heightmap.right" value="0 8 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="6 6 7 7 7 7 7 7"/>
  </properties>
 </tile>
 <tile id="39" type="Green">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.right" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="40" type="Green">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 0 8 8"/>
   <property name="heightmap.left" value="0 0 0 0 0 0 0 2"/>
   <property name="heightmap.right" value="0 0 0 0 0 0 0 8"/>
   <property name="heightmap.top" value="0 0 0 0 0 0 1 1"/>
  </properties>
 </tile>
 <tile id="41" type="Green">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="0 0 0 0 1 4 6 8"/>
   <property name="heightmap.right" value="0 0 0 0 8 8 8 8"/>
   <property name="heightmap.top" value="1 1 2 2 3 3 3 4"/>
  </properties>
 </tile>
 <tile id="42" type="Green">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="3 5 6 8 8 8 8 8"/>
   <property name="heightmap.right" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="5 5 6 7 7 8 8 8"/>
  </properties>
 </tile>
 <tile id="43" type="Green">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.right" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="44" type="Green">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="4 5 6 7 7 8 8 8"/>
   <property name="heightmap.right" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="3 5 6 7 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="45" type="Green">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.right" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="46" type="Green">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.right" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="47" type="Green">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.right" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="48" type="Green">
  <properties>
   <property name="heightmap.bottom" value="0 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="0 0 0 0 0 1 4 7"/>
   <property name="heightmap.right" value="0 0 0 0 0 8 8 8"/>
   <property name="heightmap.top" value="0 1 1 1 2 2 2 3"/>
  </properties>
 </tile>
 <tile id="49" type="Green">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="0 0 0 3 6 8 8 8"/>
   <property name="heightmap.right" value="0 0 0 8 8 8 8 8"/>
   <property name="heightmap.top" value="3 3 4 4 4 5 5 5"/>
  </properties>
 </tile>
 <tile id="50" type="Green">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="2 5 8 8 8 8 8 8"/>
   <property name="heightmap.right" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="6 6 6 7 7 7 8 8"/>
  </properties>
 </tile>
 <tile id="52" type="Green">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="0 0 0 0 0 0 2 8"/>
   <property name="heightmap.right" value="0 0 0 0 0 0 8 8"/>
   <property name="heightmap.top" value="1 1 1 1 1 1 2 2"/>
  </properties>
 </tile>
 <tile id="53" type="Green">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="0 0 1 2 4 7 8 8"/>
   <property name="heightmap.right" value="0 0 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="2 3 3 3 4 4 5 6"/>
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="MatchType" value="Empty"/>
  </properties>
 </tile>
 <tile id="55">
  <properties>
   <property name="MatchType" value="Ground"/>
  </properties>
 </tile>
 <tile id="56" type="Grey">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.right" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="57" type="Grey">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="0 0 0 0 8 8 8 8"/>
   <property name="heightmap.right" value="0 0 0 0 8 8 8 8"/>
   <property name="heightmap.top" value="4 4 4 4 4 4 4 4"/>
  </properties>
 </tile>
 <tile id="58" type="Grey">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 8 8 8 8"/>
   <property name="heightmap.left" value="4 4 4 4 4 4 4 4"/>
   <property name="heightmap.right" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="0 0 0 0 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="59" type="Grey">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="1 2 3 4 5 6 7 8"/>
   <property name="heightmap.right" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="1 2 3 4 5 6 7 8"/>
  </properties>
 </tile>
 <tile id="60" type="Grey">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 8 8 8 8 8"/>
   <property name="heightmap.left" value="0 0 0 1 1 2 3 5"/>
   <property name="heightmap.right" value="0 0 0 8 8 8 8 8"/>
   <property name="heightmap.top" value="0 0 0 1 1 2 3 5"/>
  </properties>
 </tile>
 <tile id="61" type="Grey">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="3 5 6 7 7 8 8 8"/>
   <property name="heightmap.right" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="3 5 6 7 7 8 8 8"/>
  </properties>
 </tile>
 <tile id="62" type="Grey">
  <properties>
   <property name="heightmap.bottom" value="2 2 2 2 2 2 2 2"/>
   <property name="heightmap.left" value="8 8 0 0 0 0 0 0"/>
   <property name="heightmap.right" value="8 8 0 0 0 0 0 0"/>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
   <property name="solidity" value="one_way"/>
  </properties>
 </tile>
 <tile id="63" type="Grey">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="1 2 3 4 5 6 7 8"/>
   <property name="heightmap.right" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="1 2 3 4 5 6 7 8"/>
   <property name="solidity" value="one_way"/>
  </properties>
 </tile>
 <tile id="64" type="Grey">
  <properties>
   <property name="heightmap.bottom" value="0 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="0 0 0 0 1 3 5 7"/>
   <property name="heightmap.right" value="0 0 0 0 8 8 8 8"/>
   <property name="heightmap.top" value="0 1 1 2 2 3 3 4"/>
  </properties>
 </tile>
 <tile id="65" type="Grey">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="1 3 5 7 8 8 8 8"/>
   <property name="heightmap.right" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="4 5 5 6 6 7 7 8"/>
  </properties>
 </tile>
 <tile id="66" type="Grey">
  <properties>
   <property name="heightmap.bottom" value="0 0 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="0 0 0 0 0 0 2 6"/>
   <property name="heightmap.right" value="0 0 0 0 0 0 8 8"/>
   <property name="heightmap.top" value="0 0 1 1 1 1 2 2"/>
  </properties>
 </tile>
 <tile id="67" type="Grey">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="0 0 0 0 2 6 8 8"/>
   <property name="heightmap.right" value="0 0 0 0 8 8 8 8"/>
   <property name="heightmap.top" value="2 2 3 3 3 3 4 4"/>
  </properties>
 </tile>
 <tile id="68" type="Grey">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="0 0 2 6 8 8 8 8"/>
   <property name="heightmap.right" value="0 0 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="4 4 5 5 5 5 6 6"/>
  </properties>
 </tile>
 <tile id="69" type="Grey">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="2 6 8 8 8 8 8 8"/>
   <property name="heightmap.right" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="6 6 7 7 7 7 8 8"/>
  </properties>
 </tile>
 <tile id="70" type="Grey">
  <properties>
   <property name="heightmap.bottom" value="0 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="0 0 0 0 1 3 5 7"/>
   <property name="heightmap.right" value="0 0 0 0 8 8 8 8"/>
   <property name="heightmap.top" value="0 1 1 2 2 3 3 4"/>
   <property name="solidity" value="one_way"/>
  </properties>
 </tile>
 <tile id="71" type="Grey">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="1 3 5 7 8 8 8 8"/>
   <property name="heightmap.right" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="4 5 5 6 6 7 7 8"/>
   <property name="solidity" value="one_way"/>
  </properties>
 </tile>
 <tile id="75" type="Grey">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 0 0 8"/>
   <property name="heightmap.left" value="0 0 0 0 0 0 1 1"/>
   <property name="heightmap.right" value="0 0 0 0 0 0 8 8"/>
   <property name="heightmap.top" value="0 0 0 0 0 0 0 2"/>
  </properties>
 </tile>
 <tile id="77" type="Grey">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 0 8 8"/>
   <property name="heightmap.left" value="0 0 0 0 1 1 1 2"/>
   <property name="heightmap.right" value="0 0 0 0 8 8 8 8"/>
   <property name="heightmap.top" value="0 0 0 0 0 0 1 4"/>
  </properties>
 </tile>
 <tile id="78" type="Grey">
  <properties>
   <property name="heightmap.bottom" value="0 0 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="0 0 1 2 3 4 5 6"/>
   <property name="heightmap.right" value="0 0 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="0 0 1 2 3 4 5 6"/>
  </properties>
 </tile>
 <tile id="79" type="Grey">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="4 7 8 8 8 8 8 8"/>
   <property name="heightmap.right" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="6 7 7 7 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="83" type="Grey">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 8 8 8 8"/>
   <property name="heightmap.left" value="1 1 2 2 3 3 3 4"/>
   <property name="heightmap.right" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="0 0 0 0 1 4 6 8"/>
  </properties>
 </tile>
 <tile id="84" type="Grey">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 8 8 8 8"/>
   <property name="heightmap.left" value="0 0 0 0 0 0 1 4"/>
   <property name="heightmap.right" value="0 0 0 0 0 0 8 8"/>
   <property name="heightmap.top" value="0 0 0 0 1 1 1 2"/>
  </properties>
 </tile>
 <tile id="85" type="Grey">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="2 3 4 5 6 7 8 8"/>
   <property name="heightmap.right" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="2 3 4 5 6 7 8 8"/>
  </properties>
 </tile>
 <tile id="86" type="Grey">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="6 7 7 7 8 8 8 8"/>
   <property name="heightmap.right" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="4 7 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="87" type="Grey">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.right" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="90" type="Grey">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 0 8 8"/>
   <property name="heightmap.left" value="0 0 0 0 0 0 1 2"/>
   <property name="heightmap.right" value="0 0 0 0 0 0 8 8"/>
   <property name="heightmap.top" value="0 0 0 0 0 0 1 2"/>
  </properties>
 </tile>
 <tile id="91" type="Grey">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="5 5 6 7 7 8 8 8"/>
   <property name="heightmap.right" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="3 5 6 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="92" type="Grey">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 8 8 8"/>
   <property name="heightmap.left" value="0 0 0 0 0 0 2 3"/>
   <property name="heightmap.right" value="0 0 0 0 0 0 8 8"/>
   <property name="heightmap.top" value="0 0 0 0 0 1 2 2"/>
  </properties>
 </tile>
 <tile id="93" type="Grey">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="0 0 1 4 6 8 8 8"/>
   <property name="heightmap.right" value="0 0 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="3 3 4 4 5 5 5 6"/>
  </properties>
 </tile>
 <tile id="94" type="Grey">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="0 6 8 8 8 8 8 8"/>
   <property name="heightmap.right" value="0 8 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="6 6 7 7 7 7 7 7"/>
  </properties>
 </tile>
 <tile id="95" type="Grey">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.right" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="96" type="Grey">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 0 8 8"/>
   <property name="heightmap.left" value="0 0 0 0 0 0 0 2"/>
   <property name="heightmap.right" value="0 0 0 0 0 0 0 8"/>
   <property name="heightmap.top" value="0 0 0 0 0 0 1 1"/>
  </properties>
 </tile>
 <tile id="97" type="Grey">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="0 0 0 0 1 4 6 8"/>
   <property name="heightmap.right" value="0 0 0 0 8 8 8 8"/>
   <property name="heightmap.top" value="1 1 2 2 3 3 3 4"/>
  </properties>
 </tile>
 <tile id="98" type="Grey">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="3 5 6 8 8 8 8 8"/>
   <property name="heightmap.right" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="5 5 6 7 7 8 8 8"/>
  </properties>
 </tile>
 <tile id="99" type="Grey">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.right" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="100" type="Grey">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="4 5 6 7 7 8 8 8"/>
   <property name="heightmap.right" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="3 5 6 7 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="101" type="Grey">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.right" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="102" type="Grey">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.right" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="103" type="Grey">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.right" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="104" type="Grey">
  <properties>
   <property name="heightmap.bottom" value="0 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="0 0 0 0 0 1 4 7"/>
   <property name="heightmap.right" value="0 0 0 0 0 8 8 8"/>
   <property name="heightmap.top" value="0 1 1 1 2 2 2 3"/>
  </properties>
 </tile>
 <tile id="105" type="Grey">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="0 0 0 3 6 8 8 8"/>
   <property name="heightmap.right" value="0 0 0 8 8 8 8 8"/>
   <property name="heightmap.top" value="3 3 4 4 4 5 5 5"/>
  </properties>
 </tile>
 <tile id="106" type="Grey">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="2 5 8 8 8 8 8 8"/>
   <property name="heightmap.right" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="6 6 6 7 7 7 8 8"/>
  </properties>
 </tile>
 <tile id="108" type="Grey">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="0 0 0 0 0 0 2 8"/>
   <property name="heightmap.right" value="0 0 0 0 0 0 8 8"/>
   <property name="heightmap.top" value="1 1 1 1 1 1 2 2"/>
  </properties>
 </tile>
 <tile id="109" type="Grey">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="0 0 1 2 4 7 8 8"/>
   <property name="heightmap.right" value="0 0 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="2 3 3 3 4 4 5 6"/>
  </properties>
 </tile>
 <tile id="112" type="Red">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.right" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="113" type="Red">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="0 0 0 0 8 8 8 8"/>
   <property name="heightmap.right" value="0 0 0 0 8 8 8 8"/>
   <property name="heightmap.top" value="4 4 4 4 4 4 4 4"/>
  </properties>
 </tile>
 <tile id="114" type="Red">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 8 8 8 8"/>
   <property name="heightmap.left" value="4 4 4 4 4 4 4 4"/>
   <property name="heightmap.right" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="0 0 0 0 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="115" type="Red">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="1 2 3 4 5 6 7 8"/>
   <property name="heightmap.right" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="1 2 3 4 5 6 7 8"/>
  </properties>
 </tile>
 <tile id="116" type="Red">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 8 8 8 8 8"/>
   <property name="heightmap.left" value="0 0 0 1 1 2 3 5"/>
   <property name="heightmap.right" value="0 0 0 8 8 8 8 8"/>
   <property name="heightmap.top" value="0 0 0 1 1 2 3 5"/>
  </properties>
 </tile>
 <tile id="117" type="Red">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="3 5 6 7 7 8 8 8"/>
   <property name="heightmap.right" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="3 5 6 7 7 8 8 8"/>
  </properties>
 </tile>
 <tile id="118" type="Red">
  <properties>
   <property name="heightmap.bottom" value="2 2 2 2 2 2 2 2"/>
   <property name="heightmap.left" value="8 8 0 0 0 0 0 0"/>
   <property name="heightmap.right" value="8 8 0 0 0 0 0 0"/>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
   <property name="solidity" value="one_way"/>
  </properties>
 </tile>
 <tile id="119" type="Red">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="1 2 3 4 5 6 7 8"/>
   <property name="heightmap.right" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="1 2 3 4 5 6 7 8"/>
   <property name="solidity" value="one_way"/>
  </properties>
 </tile>
 <tile id="120" type="Red">
  <properties>
   <property name="heightmap.bottom" value="0 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="0 0 0 0 1 3 5 7"/>
   <property name="heightmap.right" value="0 0 0 0 8 8 8 8"/>
   <property name="heightmap.top" value="0 1 1 2 2 3 3 4"/>
  </properties>
 </tile>
 <tile id="121" type="Red">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="1 3 5 7 8 8 8 8"/>
   <property name="heightmap.right" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="4 5 5 6 6 7 7 8"/>
  </properties>
 </tile>
 <tile id="122" type="Red">
  <properties>
   <property name="heightmap.bottom" value="0 0 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="0 0 0 0 0 0 2 6"/>
   <property name="heightmap.right" value="0 0 0 0 0 0 8 8"/>
   <property name="heightmap.top" value="0 0 1 1 1 1 2 2"/>
  </properties>
 </tile>
 <tile id="123" type="Red">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="0 0 0 0 2 6 8 8"/>
   <property name="heightmap.right" value="0 0 0 0 8 8 8 8"/>
   <property name="heightmap.top" value="2 2 3 3 3 3 4 4"/>
  </properties>
 </tile>
 <tile id="124" type="Red">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="0 0 2 6 8 8 8 8"/>
   <property name="heightmap.right" value="0 0 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="4 4 5 5 5 5 6 6"/>
  </properties>
 </tile>
 <tile id="125" type="Red">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="2 6 8 8 8 8 8 8"/>
   <property name="heightmap.right" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="6 6 7 7 7 7 8 8"/>
  </properties>
 </tile>
 <tile id="126" type="Red">
  <properties>
   <property name="heightmap.bottom" value="0 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="0 0 0 0 1 3 5 7"/>
   <property name="heightmap.right" value="0 0 0 0 8 8 8 8"/>
   <property name="heightmap.top" value="0 1 1 2 2 3 3 4"/>
   <property name="solidity" value="one_way"/>
  </properties>
 </tile>
 <tile id="127" type="Red">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="1 3 5 7 8 8 8 8"/>
   <property name="heightmap.right" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="4 5 5 6 6 7 7 8"/>
   <property name="solidity" value="one_way"/>
  </properties>
 </tile>
 <tile id="131" type="Red">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 0 0 8"/>
   <property name="heightmap.left" value="0 0 0 0 0 0 1 1"/>
   <property name="heightmap.right" value="0 0 0 0 0 0 8 8"/>
   <property name="heightmap.top" value="0 0 0 0 0 0 0 2"/>
  </properties>
 </tile>
 <tile id="133" type="Red">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 0 8 8"/>
   <property name="heightmap.left" value="0 0 0 0 1 1 1 2"/>
   <property name="heightmap.right" value="0 0 0 0 8 8 8 8"/>
   <property name="heightmap.top" value="0 0 0 0 0 0 1 4"/>
  </properties>
 </tile>
 <tile id="134" type="Red">
  <properties>
   <property name="heightmap.bottom" value="0 0 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="0 0 1 2 3 4 5 6"/>
   <property name="heightmap.right" value="0 0 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="0 0 1 2 3 4 5 6"/>
  </properties>
 </tile>
 <tile id="135" type="Red">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="4 7 8 8 8 8 8 8"/>
   <property name="heightmap.right" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="6 7 7 7 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="139" type="Red">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 8 8 8 8"/>
   <property name="heightmap.left" value="1 1 2 2 3 3 3 4"/>
   <property name="heightmap.right" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="0 0 0 0 1 4 6 8"/>
  </properties>
 </tile>
 <tile id="140" type="Red">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 8 8 8 8"/>
   <property name="heightmap.left" value="0 0 0 0 0 0 1 4"/>
   <property name="heightmap.right" value="0 0 0 0 0 0 8 8"/>
   <property name="heightmap.top" value="0 0 0 0 1 1 1 2"/>
  </properties>
 </tile>
 <tile id="141" type="Red">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="2 3 4 5 6 7 8 8"/>
   <property name="heightmap.right" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="2 3 4 5 6 7 8 8"/>
  </properties>
 </tile>
 <tile id="142" type="Red">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="6 7 7 7 8 8 8 8"/>
   <property name="heightmap.right" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="4 7 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="143" type="Red">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.right" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="146" type="Red">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 0 8 8"/>
   <property name="heightmap.left" value="0 0 0 0 0 0 1 2"/>
   <property name="heightmap.right" value="0 0 0 0 0 0 8 8"/>
   <property name="heightmap.top" value="0 0 0 0 0 0 1 2"/>
  </properties>
 </tile>
 <tile id="147" type="Red">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="5 5 6 7 7 8 8 8"/>
   <property name="heightmap.right" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="3 5 6 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="148" type="Red">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 8 8 8"/>
   <property name="heightmap.left" value="0 0 0 0 0 0 2 3"/>
   <property name="heightmap.right" value="0 0 0 0 0 0 8 8"/>
   <property name="heightmap.top" value="0 0 0 0 0 1 2 2"/>
  </properties>
 </tile>
 <tile id="149" type="Red">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="0 0 1 4 6 8 8 8"/>
   <property name="heightmap.right" value="0 0 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="3 3 4 4 5 5 5 6"/>
  </properties>
 </tile>
 <tile id="150" type="Red">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="0 6 8 8 8 8 8 8"/>
   <property name="heightmap.right" value="0 8 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="6 6 7 7 7 7 7 7"/>
  </properties>
 </tile>
 <tile id="151" type="Red">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.right" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="152" type="Red">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 0 8 8"/>
   <property name="heightmap.left" value="0 0 0 0 0 0 0 2"/>
   <property name="heightmap.right" value="0 0 0 0 0 0 0 8"/>
   <property name="heightmap.top" value="0 0 0 0 0 0 1 1"/>
  </properties>
 </tile>
 <tile id="153" type="Red">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="0 0 0 0 1 4 6 8"/>
   <property name="heightmap.right" value="0 0 0 0 8 8 8 8"/>
   <property name="heightmap.top" value="1 1 2 2 3 3 3 4"/>
  </properties>
 </tile>
 <tile id="154" type="Red">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="3 5 6 8 8 8 8 8"/>
   <property name="heightmap.right" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="5 5 6 7 7 8 8 8"/>
  </properties>
 </tile>
 <tile id="155" type="Red">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.right" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="156" type="Red">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="4 5 6 7 7 8 8 8"/>
   <property name="heightmap.right" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="3 5 6 7 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="157" type="Red">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.right" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="158" type="Red">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.right" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="159" type="Red">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.right" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="160" type="Red">
  <properties>
   <property name="heightmap.bottom" value="0 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="0 0 0 0 0 1 4 7"/>
   <property name="heightmap.right" value="0 0 0 0 0 8 8 8"/>
   <property name="heightmap.top" value="0 1 1 1 2 2 2 3"/>
  </properties>
 </tile>
 <tile id="161" type="Red">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="0 0 0 3 6 8 8 8"/>
   <property name="heightmap.right" value="0 0 0 8 8 8 8 8"/>
   <property name="heightmap.top" value="3 3 4 4 4 5 5 5"/>
  </properties>
 </tile>
 <tile id="162" type="Red">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="2 5 8 8 8 8 8 8"/>
   <property name="heightmap.right" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="6 6 6 7 7 7 8 8"/>
  </properties>
 </tile>
 <tile id="164" type="Red">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="0 0 0 0 0 0 2 8"/>
   <property name="heightmap.right" value="0 0 0 0 0 0 8 8"/>
   <property name="heightmap.top" value="1 1 1 1 1 1 2 2"/>
  </properties>
 </tile>
 <tile id="165" type="Red">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="0 0 1 2 4 7 8 8"/>
   <property name="heightmap.right" value="0 0 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="2 3 3 3 4 4 5 6"/>
  </properties>
 </tile>
 <tile id="168" type="Blue">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.right" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="169" type="Blue">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="0 0 0 0 8 8 8 8"/>
   <property name="heightmap.right" value="0 0 0 0 8 8 8 8"/>
   <property name="heightmap.top" value="4 4 4 4 4 4 4 4"/>
  </properties>
 </tile>
 <tile id="170" type="Blue">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 8 8 8 8"/>
   <property name="heightmap.left" value="4 4 4 4 4 4 4 4"/>
   <property name="heightmap.right" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="0 0 0 0 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="171" type="Blue">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="1 2 3 4 5 6 7 8"/>
   <property name="heightmap.right" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="1 2 3 4 5 6 7 8"/>
  </properties>
 </tile>
 <tile id="172" type="Blue">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 8 8 8 8 8"/>
   <property name="heightmap.left" value="0 0 0 1 1 2 3 5"/>
   <property name="heightmap.right" value="0 0 0 8 8 8 8 8"/>
   <property name="heightmap.top" value="0 0 0 1 1 2 3 5"/>
  </properties>
 </tile>
 <tile id="173" type="Blue">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="3 5 6 7 7 8 8 8"/>
   <property name="heightmap.right" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="3 5 6 7 7 8 8 8"/>
  </properties>
 </tile>
 <tile id="174" type="Blue">
  <properties>
   <property name="heightmap.bottom" value="2 2 2 2 2 2 2 2"/>
   <property name="heightmap.left" value="8 8 0 0 0 0 0 0"/>
   <property name="heightmap.right" value="8 8 0 0 0 0 0 0"/>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
   <property name="solidity" value="one_way"/>
  </properties>
 </tile>
 <tile id="175" type="Blue">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="1 2 3 4 5 6 7 8"/>
   <property name="heightmap.right" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="1 2 3 4 5 6 7 8"/>
   <property name="solidity" value="one_way"/>
  </properties>
 </tile>
 <tile id="176" type="Blue">
  <properties>
   <property name="heightmap.bottom" value="0 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="0 0 0 0 1 3 5 7"/>
   <property name="heightmap.right" value="0 0 0 0 8 8 8 8"/>
   <property name="heightmap.top" value="0 1 1 2 2 3 3 4"/>
  </properties>
 </tile>
 <tile id="177" type="Blue">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="1 3 5 7 8 8 8 8"/>
   <property name="heightmap.right" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="4 5 5 6 6 7 7 8"/>
  </properties>
 </tile>
 <tile id="178" type="Blue">
  <properties>
   <property name="heightmap.bottom" value="0 0 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="0 0 0 0 0 0 2 6"/>
   <property name="heightmap.right" value="0 0 0 0 0 0 8 8"/>
   <property name="heightmap.top" value="0 0 1 1 1 1 2 2"/>
  </properties>
 </tile>
 <tile id="179" type="Blue">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="0 0 0 0 2 6 8 8"/>
   <property name="heightmap.right" value="0 0 0 0 8 8 8 8"/>
   <property name="heightmap.top" value="2 2 3 3 3 3 4 4"/>
  </properties>
 </tile>
 <tile id="180" type="Blue">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="0 0 2 6 8 8 8 8"/>
   <property name="heightmap.right" value="0 0 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="4 4 5 5 5 5 6 6"/>
  </properties>
 </tile>
 <tile id="181" type="Blue">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="2 6 8 8 8 8 8 8"/>
   <property name="heightmap.right" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="6 6 7 7 7 7 8 8"/>
  </properties>
 </tile>
 <tile id="182" type="Blue">
  <properties>
   <property name="heightmap.bottom" value="0 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="0 0 0 0 1 3 5 7"/>
   <property name="heightmap.right" value="0 0 0 0 8 8 8 8"/>
   <property name="heightmap.top" value="0 1 1 2 2 3 3 4"/>
   <property name="solidity" value="one_way"/>
  </properties>
 </tile>
 <tile id="183" type="Blue">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="1 3 5 7 8 8 8 8"/>
   <property name="heightmap.right" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="4 5 5 6 6 7 7 8"/>
   <property name="solidity" value="one_way"/>
  </properties>
 </tile>
 <tile id="187" type="Blue">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 0 0 8"/>
   <property name="heightmap.left" value="0 0 0 0 0 0 1 1"/>
   <property name="heightmap.right" value="0 0 0 0 0 0 8 8"/>
   <property name="heightmap.top" value="0 0 0 0 0 0 0 2"/>
  </properties>
 </tile>
 <tile id="189" type="Blue">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 0 8 8"/>
   <property name="heightmap.left" value="0 0 0 0 1 1 1 2"/>
   <property name="heightmap.right" value="0 0 0 0 8 8 8 8"/>
   <property name="heightmap.top" value="0 0 0 0 0 0 1 4"/>
  </properties>
 </tile>
 <tile id="190" type="Blue">
  <properties>
   <property name="heightmap.bottom" value="0 0 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="0 0 1 2 3 4 5 6"/>
   <property name="heightmap.right" value="0 0 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="0 0 1 2 3 4 5 6"/>
  </properties>
 </tile>
 <tile id="191" type="Blue">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="4 7 8 8 8 8 8 8"/>
   <property name="heightmap.right" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="6 7 7 7 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="195" type="Blue">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 8 8 8 8"/>
   <property name="heightmap.left" value="1 1 2 2 3 3 3 4"/>
   <property name="heightmap.right" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="0 0 0 0 1 4 6 8"/>
  </properties>
 </tile>
 <tile id="196" type="Blue">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 8 8 8 8"/>
   <property name="heightmap.left" value="0 0 0 0 0 0 1 4"/>
   <property name="heightmap.right" value="0 0 0 0 0 0 8 8"/>
   <property name="heightmap.top" value="0 0 0 0 1 1 1 2"/>
  </properties>
 </tile>
 <tile id="197" type="Blue">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="2 3 4 5 6 7 8 8"/>
   <property name="heightmap.right" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="2 3 4 5 6 7 8 8"/>
  </properties>
 </tile>
 <tile id="198" type="Blue">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="6 7 7 7 8 8 8 8"/>
   <property name="heightmap.right" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="4 7 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="199" type="Blue">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.right" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="202" type="Blue">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 0 8 8"/>
   <property name="heightmap.left" value="0 0 0 0 0 0 1 2"/>
   <property name="heightmap.right" value="0 0 0 0 0 0 8 8"/>
   <property name="heightmap.top" value="0 0 0 0 0 0 1 2"/>
  </properties>
 </tile>
 <tile id="203" type="Blue">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="5 5 6 7 7 8 8 8"/>
   <property name="heightmap.right" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="3 5 6 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="204" type="Blue">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 8 8 8"/>
   <property name="heightmap.left" value="0 0 0 0 0 0 2 3"/>
   <property name="heightmap.right" value="0 0 0 0 0 0 8 8"/>
   <property name="heightmap.top" value="0 0 0 0 0 1 2 2"/>
  </properties>
 </tile>
 <tile id="205" type="Blue">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="0 0 1 4 6 8 8 8"/>
   <property name="heightmap.right" value="0 0 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="3 3 4 4 5 5 5 6"/>
  </properties>
 </tile>
 <tile id="206" type="Blue">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="0 6 8 8 8 8 8 8"/>
   <property name="heightmap.right" value="0 8 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="6 6 7 7 7 7 7 7"/>
  </properties>
 </tile>
 <tile id="207" type="Blue">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.right" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="208" type="Blue">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 0 8 8"/>
   <property name="heightmap.left" value="0 0 0 0 0 0 0 2"/>
   <property name="heightmap.right" value="0 0 0 0 0 0 0 8"/>
   <property name="heightmap.top" value="0 0 0 0 0 0 1 1"/>
  </properties>
 </tile>
 <tile id="209" type="Blue">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="0 0 0 0 1 4 6 8"/>
   <property name="heightmap.right" value="0 0 0 0 8 8 8 8"/>
   <property name="heightmap.top" value="1 1 2 2 3 3 3 4"/>
  </properties>
 </tile>
 <tile id="210" type="Blue">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="3 5 6 8 8 8 8 8"/>
   <property name="heightmap.right" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="5 5 6 7 7 8 8 8"/>
  </properties>
 </tile>
 <tile id="211" type="Blue">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.right" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="212" type="Blue">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="4 5 6 7 7 8 8 8"/>
   <property name="heightmap.right" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="3 5 6 7 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="213" type="Blue">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.right" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="214" type="Blue">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.right" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="215" type="Blue">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.right" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="216" type="Blue">
  <properties>
   <property name="heightmap.bottom" value="0 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="0 0 0 0 0 1 4 7"/>
   <property name="heightmap.right" value="0 0 0 0 0 8 8 8"/>
   <property name="heightmap.top" value="0 1 1 1 2 2 2 3"/>
  </properties>
 </tile>
 <tile id="217" type="Blue">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="0 0 0 3 6 8 8 8"/>
   <property name="heightmap.right" value="0 0 0 8 8 8 8 8"/>
   <property name="heightmap.top" value="3 3 4 4 4 5 5 5"/>
  </properties>
 </tile>
 <tile id="218" type="Blue">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="2 5 8 8 8 8 8 8"/>
   <property name="heightmap.right" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="6 6 6 7 7 7 8 8"/>
  </properties>
 </tile>
 <tile id="220" type="Blue">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="0 0 0 0 0 0 2 8"/>
   <property name="heightmap.right" value="0 0 0 0 0 0 8 8"/>
   <property name="heightmap.top" value="1 1 1 1 1 1 2 2"/>
  </properties>
 </tile>
 <tile id="221" type="Blue">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="0 0 1 2 4 7 8 8"/>
   <property name="heightmap.right" value="0 0 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="2 3 3 3 4 4 5 6"/>
  </properties>
 </tile>
</tileset>
