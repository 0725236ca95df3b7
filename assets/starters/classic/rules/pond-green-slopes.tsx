<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="pond-green-slopes" tilewidth="16" tileheight="16" tilecount="276" columns="12">
 <image source="pond-green-slopes.png" width="192" height="368"/>
 <tile id="0">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="0 0 0 0 0 0 0 0 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="0 0 0 0 0 0 0 0 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 0 0 0 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="0 0 0 0 0 0 0 0 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16"/>
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="0 0 0 0 1 1 1 2 2 3 4 5 6 7 9 12"/>
   <property name="heightmap.right" value="0 0 0 0 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="0 0 0 0 1 1 1 2 2 3 4 5 6 7 9 12"/>
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="4 7 9 10 11 12 13 14 14 15 15 15 16 16 16 16"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="4 7 9 10 11 12 13 14 14 15 15 15 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="heightmap.bottom" value="4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4"/>
   <property name="heightmap.left" value="16 16 16 16 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.right" value="16 16 16 16 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16"/>
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="heightmap.bottom" value="0 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="0 0 0 0 0 0 0 0 1 3 5 7 9 11 13 15"/>
   <property name="heightmap.right" value="0 0 0 0 0 0 0 0 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="0 1 1 2 2 3 3 4 4 5 5 6 6 7 7 8"/>
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="1 3 5 7 9 11 13 15 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="8 9 9 10 10 11 11 12 12 13 13 14 14 15 15 16"/>
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="heightmap.bottom" value="0 0 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="0 0 0 0 0 0 0 0 0 0 0 0 2 6 10 14"/>
   <property name="heightmap.right" value="0 0 0 0 0 0 0 0 0 0 0 0 16 16 16 16"/>
   <property name="heightmap.top" value="0 0 1 1 1 1 2 2 2 2 3 3 3 3 4 4"/>
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="0 0 0 0 0 0 0 0 2 6 10 14 16 16 16 16"/>
   <property name="heightmap.right" value="0 0 0 0 0 0 0 0 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="4 4 5 5 5 5 6 6 6 6 7 7 7 7 8 8"/>
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="0 0 0 0 2 6 10 14 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="0 0 0 0 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="8 8 9 9 9 9 10 10 10 10 11 11 11 11 12 12"/>
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="2 6 10 14 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="12 12 13 13 13 13 14 14 14 14 15 15 15 15 16 16"/>
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="heightmap.bottom" value="0 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="0 0 0 0 0 0 0 0 1 3 5 7 9 11 13 15"/>
   <property name="heightmap.right" value="0 0 0 0 0 0 0 0 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="0 1 1 2 2 3 3 4 4 5 5 6 6 7 7 8"/>
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="1 3 5 7 9 11 13 15 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="8 9 9 10 10 11 11 12 12 13 13 14 14 15 15 16"/>
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 0 0 0 0 0 0 0 0 0 16 16"/>
   <property name="heightmap.left" value="0 0 0 0 0 0 0 0 1 1 1 1 1 1 2 2"/>
   <property name="heightmap.right" value="0 0 0 0 0 0 0 0 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="0 0 0 0 0 0 0 0 0 0 0 0 0 0 2 8"/>
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 0 0 0 0 0 0 0 16 16 16 16"/>
   <property name="heightmap.left" value="0 0 0 0 0 0 1 1 1 1 2 2 3 3 3 4"/>
   <property name="heightmap.right" value="0 0 0 0 0 0 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="0 0 0 0 0 0 0 0 0 0 0 0 1 4 6 10"/>
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="0 0 0 0 0 2 3 5 6 7 8 9 9 10 11 11"/>
   <property name="heightmap.right" value="0 0 0 0 0 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="0 0 0 0 0 2 3 5 6 7 8 9 9 10 11 11"/>
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="6 10 12 15 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="12 13 13 13 14 14 15 15 15 15 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 0 0 0 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="2 2 3 3 3 4 4 4 5 5 6 6 7 7 8 8"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="0 0 0 0 0 0 0 0 2 4 6 8 11 14 16 16"/>
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 0 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="0 0 0 0 0 0 0 0 0 0 0 0 1 4 6 10"/>
   <property name="heightmap.right" value="0 0 0 0 0 0 0 0 0 0 0 0 16 16 16 16"/>
   <property name="heightmap.top" value="0 0 0 0 0 0 1 1 1 1 2 2 3 3 3 4"/>
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="5 5 6 7 7 8 9 10 11 13 14 16 16 16 16 16"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="5 5 6 7 7 8 9 10 11 13 14 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="12 13 13 13 14 14 15 15 15 15 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="6 10 12 15 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 0 0 0 0 0 0 16 16 16 16 16"/>
   <property name="heightmap.left" value="0 0 0 0 0 0 0 0 0 0 0 1 2 3 4 5"/>
   <property name="heightmap.right" value="0 0 0 0 0 0 0 0 0 0 0 16 16 16 16 16"/>
   <property name="heightmap.top" value="0 0 0 0 0 0 0 0 0 0 0 1 2 3 4 5"/>
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="9 9 10 11 11 12 13 14 14 15 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="6 7 9 10 11 13 14 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 0 0 0 0 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="0 0 0 0 0 0 0 0 0 0 0 1 3 4 6 7"/>
   <property name="heightmap.right" value="0 0 0 0 0 0 0 0 0 0 0 16 16 16 16 16"/>
   <property name="heightmap.top" value="0 0 0 0 0 0 0 0 0 1 2 2 3 4 4 5"/>
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="0 0 0 0 1 4 7 9 11 14 15 16 16 16 16 16"/>
   <property name="heightmap.right" value="0 0 0 0 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="5 6 7 7 7 8 8 9 9 10 10 10 11 11 11 12"/>
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="0 3 9 13 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="0 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="12 12 12 13 13 13 13 14 14 14 14 14 14 15 15 15"/>
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="11 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="15 15 15 15 15 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 0 0 0 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="0 0 0 0 0 0 0 0 0 0 0 0 0 0 2 8"/>
   <property name="heightmap.right" value="0 0 0 0 0 0 0 0 0 0 0 0 0 0 16 16"/>
   <property name="heightmap.top" value="0 0 0 0 0 0 0 0 1 1 1 1 1 1 2 2"/>
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="51">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="0 0 0 0 0 0 0 0 2 4 6 8 11 14 16 16"/>
   <property name="heightmap.right" value="0 0 0 0 0 0 0 0 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="2 2 3 3 3 4 4 4 5 5 6 6 7 7 8 8"/>
  </properties>
 </tile>
 <tile id="52">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="6 7 9 10 11 13 14 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="9 9 10 11 11 12 13 14 14 15 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="55">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="8 9 10 11 12 12 13 14 14 15 15 15 16 16 16 16"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="4 7 9 10 12 13 14 15 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="56">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="57">
  <properties>
   <property name="heightmap.bottom" value="0 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="0 0 0 0 0 0 0 0 0 0 0 3 6 9 12 15"/>
   <property name="heightmap.right" value="0 0 0 0 0 0 0 0 0 0 0 16 16 16 16 16"/>
   <property name="heightmap.top" value="0 1 1 1 2 2 2 3 3 3 4 4 4 5 5 5"/>
  </properties>
 </tile>
 <tile id="58">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="59">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="0 0 0 0 0 1 4 7 10 13 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="0 0 0 0 0 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="6 6 6 7 7 7 8 8 8 9 9 9 10 10 10 11"/>
  </properties>
 </tile>
 <tile id="60">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="61">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="2 5 8 11 14 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="11 11 12 12 12 13 13 13 14 14 14 15 15 15 16 16"/>
  </properties>
 </tile>
 <tile id="62">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="63">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 0 0 0 0 0 0 0 16 16 16 16"/>
   <property name="heightmap.left" value="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 4"/>
   <property name="heightmap.right" value="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 16"/>
   <property name="heightmap.top" value="0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 1"/>
  </properties>
 </tile>
 <tile id="64">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="65">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="0 0 0 0 0 0 0 0 0 0 0 0 2 6 12 16"/>
   <property name="heightmap.right" value="0 0 0 0 0 0 0 0 0 0 0 0 16 16 16 16"/>
   <property name="heightmap.top" value="1 1 1 1 2 2 2 2 2 2 3 3 3 3 4 4"/>
  </properties>
 </tile>
 <tile id="66">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="67">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="0 0 1 1 2 3 4 6 7 9 12 15 16 16 16 16"/>
   <property name="heightmap.right" value="0 0 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="4 5 5 5 6 6 6 7 7 8 9 9 10 11 12 14"/>
  </properties>
 </tile>
 <tile id="68">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="69">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 0 0 0 0 0 0 0 0"/>
  </properties>
 </tile>
 <tile id="70">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16"/>
   <property name="heightmap.top" value="16 15 14 13 12 11 10 9 8 7 6 5 4 3 2 1"/>
  </properties>
 </tile>
 <tile id="71">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="72">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 0 0 0 0"/>
   <property name="heightmap.left" value="0 0 0 0 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="0 0 0 0 1 1 1 2 2 3 4 5 6 7 9 12"/>
   <property name="heightmap.top" value="12 9 7 6 5 4 3 2 2 1 1 1 0 0 0 0"/>
  </properties>
 </tile>
 <tile id="73">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="74">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="4 7 9 10 11 12 13 14 14 15 15 15 16 16 16 16"/>
   <property name="heightmap.top" value="16 16 16 16 15 15 15 14 14 13 12 11 10 9 7 4"/>
  </properties>
 </tile>
 <tile id="75">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="76">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16"/>
   <property name="heightmap.top" value="16 15 14 13 12 11 10 9 8 7 6 5 4 3 2 1"/>
  </properties>
 </tile>
 <tile id="77">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 0"/>
   <property name="heightmap.left" value="0 0 0 0 0 0 0 0 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="0 0 0 0 0 0 0 0 1 3 5 7 9 11 13 15"/>
   <property name="heightmap.top" value="8 7 7 6 6 5 5 4 4 3 3 2 2 1 1 0"/>
  </properties>
 </tile>
 <tile id="78">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="79">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="1 3 5 7 9 11 13 15 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="16 15 15 14 14 13 13 12 12 11 11 10 10 9 9 8"/>
  </properties>
 </tile>
 <tile id="80">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="81">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 0 0"/>
   <property name="heightmap.left" value="0 0 0 0 0 0 0 0 0 0 0 0 16 16 16 16"/>
   <property name="heightmap.right" value="0 0 0 0 0 0 0 0 0 0 0 0 2 6 10 14"/>
   <property name="heightmap.top" value="4 4 3 3 3 3 2 2 2 2 1 1 1 1 0 0"/>
  </properties>
 </tile>
 <tile id="82">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="83">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="0 0 0 0 0 0 0 0 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="0 0 0 0 0 0 0 0 2 6 10 14 16 16 16 16"/>
   <property name="heightmap.top" value="8 8 7 7 7 7 6 6 6 6 5 5 5 5 4 4"/>
  </properties>
 </tile>
 <tile id="84">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="85">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="0 0 0 0 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="0 0 0 0 2 6 10 14 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="12 12 11 11 11 11 10 10 10 10 9 9 9 9 8 8"/>
  </properties>
 </tile>
 <tile id="86">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="87">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="2 6 10 14 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="16 16 15 15 15 15 14 14 14 14 13 13 13 13 12 12"/>
  </properties>
 </tile>
 <tile id="88">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="89">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 0"/>
   <property name="heightmap.left" value="0 0 0 0 0 0 0 0 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="0 0 0 0 0 0 0 0 1 3 5 7 9 11 13 15"/>
   <property name="heightmap.top" value="8 7 7 6 6 5 5 4 4 3 3 2 2 1 1 0"/>
  </properties>
 </tile>
 <tile id="90">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="1 3 5 7 9 11 13 15 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="16 15 15 14 14 13 13 12 12 11 11 10 10 9 9 8"/>
  </properties>
 </tile>
 <tile id="91">
  <properties>
   <property name="heightmap.bottom" value="16 16 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.left" value="0 0 0 0 0 0 0 0 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="0 0 0 0 0 0 0 0 1 1 1 1 1 1 2 2"/>
   <property name="heightmap.top" value="8 2 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
  </properties>
 </tile>
 <tile id="92">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.left" value="0 0 0 0 0 0 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="0 0 0 0 0 0 1 1 1 1 2 2 3 3 3 4"/>
   <property name="heightmap.top" value="10 6 4 1 0 0 0 0 0 0 0 0 0 0 0 0"/>
  </properties>
 </tile>
 <tile id="93">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 0 0 0 0 0"/>
   <property name="heightmap.left" value="0 0 0 0 0 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="0 0 0 0 0 2 3 5 6 7 8 9 9 10 11 11"/>
   <property name="heightmap.top" value="11 11 10 9 9 8 7 6 5 3 2 0 0 0 0 0"/>
  </properties>
 </tile>
 <tile id="94">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="95">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="6 10 12 15 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 15 15 15 15 14 14 13 13 13 12"/>
  </properties>
 </tile>
 <tile id="96">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="97">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="2 2 3 3 3 4 4 4 5 5 6 6 7 7 8 8"/>
   <property name="heightmap.top" value="16 16 14 11 8 6 4 2 0 0 0 0 0 0 0 0"/>
  </properties>
 </tile>
 <tile id="98">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 0 0 0 0 0 0"/>
   <property name="heightmap.left" value="0 0 0 0 0 0 0 0 0 0 0 0 16 16 16 16"/>
   <property name="heightmap.right" value="0 0 0 0 0 0 0 0 0 0 0 0 1 4 6 10"/>
   <property name="heightmap.top" value="4 3 3 3 2 2 1 1 1 1 0 0 0 0 0 0"/>
  </properties>
 </tile>
 <tile id="99">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="100">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="5 5 6 7 7 8 9 10 11 13 14 16 16 16 16 16"/>
   <property name="heightmap.top" value="16 16 16 16 16 14 13 11 10 9 8 7 7 6 5 5"/>
  </properties>
 </tile>
 <tile id="101">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="102">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="12 13 13 13 14 14 15 15 15 15 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 15 12 10 6"/>
  </properties>
 </tile>
 <tile id="103">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.left" value="0 0 0 0 0 0 0 0 0 0 0 16 16 16 16 16"/>
   <property name="heightmap.right" value="0 0 0 0 0 0 0 0 0 0 0 1 2 3 4 5"/>
   <property name="heightmap.top" value="5 4 3 2 1 0 0 0 0 0 0 0 0 0 0 0"/>
  </properties>
 </tile>
 <tile id="104">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="105">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="9 9 10 11 11 12 13 14 14 15 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 14 13 11 10 9 7 6"/>
  </properties>
 </tile>
 <tile id="106">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="107">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.left" value="0 0 0 0 0 0 0 0 0 0 0 16 16 16 16 16"/>
   <property name="heightmap.right" value="0 0 0 0 0 0 0 0 0 0 0 1 3 4 6 7"/>
   <property name="heightmap.top" value="5 4 4 3 2 2 1 0 0 0 0 0 0 0 0 0"/>
  </properties>
 </tile>
 <tile id="108">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="109">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="0 0 0 0 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="0 0 0 0 1 4 7 9 11 14 15 16 16 16 16 16"/>
   <property name="heightmap.top" value="12 11 11 11 10 10 10 9 9 8 8 7 7 7 6 5"/>
  </properties>
 </tile>
 <tile id="110">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="111">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="0 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="0 3 9 13 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="15 15 15 14 14 14 14 14 14 13 13 13 13 12 12 12"/>
  </properties>
 </tile>
 <tile id="112">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="113">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="11 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 15 15 15 15 15"/>
  </properties>
 </tile>
 <tile id="114">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="115">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.left" value="0 0 0 0 0 0 0 0 0 0 0 0 0 0 16 16"/>
   <property name="heightmap.right" value="0 0 0 0 0 0 0 0 0 0 0 0 0 0 2 8"/>
   <property name="heightmap.top" value="2 2 1 1 1 1 1 1 0 0 0 0 0 0 0 0"/>
  </properties>
 </tile>
 <tile id="116">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="117">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="0 0 0 0 0 0 0 0 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="0 0 0 0 0 0 0 0 2 4 6 8 11 14 16 16"/>
   <property name="heightmap.top" value="8 8 7 7 6 6 5 5 4 4 4 3 3 3 2 2"/>
  </properties>
 </tile>
 <tile id="118">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="119">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="6 7 9 10 11 13 14 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 15 14 14 13 12 11 11 10 9 9"/>
  </properties>
 </tile>
 <tile id="120">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="121">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="8 9 10 11 12 12 13 14 14 15 15 15 16 16 16 16"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 15 14 13 12 10 9 7 4"/>
  </properties>
 </tile>
 <tile id="122">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="123">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 0"/>
   <property name="heightmap.left" value="0 0 0 0 0 0 0 0 0 0 0 16 16 16 16 16"/>
   <property name="heightmap.right" value="0 0 0 0 0 0 0 0 0 0 0 3 6 9 12 15"/>
   <property name="heightmap.top" value="5 5 5 4 4 4 3 3 3 2 2 2 1 1 1 0"/>
  </properties>
 </tile>
 <tile id="124">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="125">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="0 0 0 0 0 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="0 0 0 0 0 1 4 7 10 13 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="11 10 10 10 9 9 9 8 8 8 7 7 7 6 6 6"/>
  </properties>
 </tile>
 <tile id="126">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="127">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="2 5 8 11 14 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="16 16 15 15 15 14 14 14 13 13 13 12 12 12 11 11"/>
  </properties>
 </tile>
 <tile id="128">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="129">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.left" value="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 16"/>
   <property name="heightmap.right" value="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 4"/>
   <property name="heightmap.top" value="1 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0"/>
  </properties>
 </tile>
 <tile id="130">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="131">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="0 0 0 0 0 0 0 0 0 0 0 0 16 16 16 16"/>
   <property name="heightmap.right" value="0 0 0 0 0 0 0 0 0 0 0 0 2 6 12 16"/>
   <property name="heightmap.top" value="4 4 3 3 3 3 2 2 2 2 2 2 1 1 1 1"/>
  </properties>
 </tile>
 <tile id="132">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="133">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="0 0 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="0 0 1 1 2 3 4 6 7 9 12 15 16 16 16 16"/>
   <property name="heightmap.top" value="14 12 11 10 9 9 8 7 7 6 6 6 5 5 5 4"/>
  </properties>
 </tile>
 <tile id="134">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="135">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 0 0 0 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="0 1 1 2 2 3 3 4 4 5 5 6 6 7 7 8"/>
   <property name="heightmap.right" value="0 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="0 0 0 0 0 0 0 0 1 3 5 7 9 11 13 15"/>
  </properties>
 </tile>
 <tile id="136">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="8 9 9 10 10 11 11 12 12 13 13 14 14 15 15 16"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="1 3 5 7 9 11 13 15 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="137">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 0 0 0 0 0 0 0 16 16 16 16"/>
   <property name="heightmap.left" value="0 0 1 1 1 1 2 2 2 2 3 3 3 3 4 4"/>
   <property name="heightmap.right" value="0 0 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="0 0 0 0 0 0 0 0 0 0 0 0 2 6 10 14"/>
  </properties>
 </tile>
 <tile id="138">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 0 0 0 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="4 4 5 5 5 5 6 6 6 6 7 7 7 7 8 8"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="0 0 0 0 0 0 0 0 2 6 10 14 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="139">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="8 8 9 9 9 9 10 10 10 10 11 11 11 11 12 12"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="0 0 0 0 2 6 10 14 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="140">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="12 12 13 13 13 13 14 14 14 14 15 15 15 15 16 16"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="2 6 10 14 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="141">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 0 0 0 0 0 0 16 16 16 16 16"/>
   <property name="heightmap.left" value="0 0 0 0 0 0 0 0 0 1 2 2 3 4 4 5"/>
   <property name="heightmap.right" value="0 0 0 0 0 0 0 0 0 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="0 0 0 0 0 0 0 0 0 0 0 1 3 4 6 7"/>
  </properties>
 </tile>
 <tile id="142">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="143">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="5 6 7 7 7 8 8 9 9 10 10 10 11 11 11 12"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="0 0 0 0 1 4 7 9 11 14 15 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="144">
  <properties>
   <property name="heightmap.bottom" value="0 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="12 12 12 13 13 13 13 14 14 14 14 14 14 15 15 15"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="0 3 9 13 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="145">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="15 15 15 15 15 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="11 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="146">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="4 7 9 10 12 13 14 15 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="8 9 10 11 12 12 13 14 14 15 15 15 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="147">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="148">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 0 0 0 0 0 0 16 16 16 16 16"/>
   <property name="heightmap.left" value="0 1 1 1 2 2 2 3 3 3 4 4 4 5 5 5"/>
   <property name="heightmap.right" value="0 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="0 0 0 0 0 0 0 0 0 0 0 3 6 9 12 15"/>
  </properties>
 </tile>
 <tile id="149">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="6 6 6 7 7 7 8 8 8 9 9 9 10 10 10 11"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="0 0 0 0 0 1 4 7 10 13 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="150">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="11 11 12 12 12 13 13 13 14 14 14 15 15 15 16 16"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="2 5 8 11 14 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="151">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 16"/>
   <property name="heightmap.left" value="0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 1"/>
   <property name="heightmap.right" value="0 0 0 0 0 0 0 0 0 0 0 0 16 16 16 16"/>
   <property name="heightmap.top" value="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 4"/>
  </properties>
 </tile>
 <tile id="152">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 0 0 0 0 0 0 0 16 16 16 16"/>
   <property name="heightmap.left" value="1 1 1 1 2 2 2 2 2 2 3 3 3 3 4 4"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="0 0 0 0 0 0 0 0 0 0 0 0 2 6 12 16"/>
  </properties>
 </tile>
 <tile id="153">
  <properties>
   <property name="heightmap.bottom" value="0 0 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="4 5 5 5 6 6 6 7 7 8 9 9 10 11 12 14"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="0 0 1 1 2 3 4 6 7 9 12 15 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="154">
  <properties>
   <property name="heightmap.bottom" value="8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="155">
  <properties>
   <property name="heightmap.bottom" value="1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16"/>
   <property name="heightmap.left" value="16 15 14 13 12 11 10 9 8 7 6 5 4 3 2 1"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="156">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 1 1 1 2 2 3 4 5 6 7 9 12"/>
   <property name="heightmap.left" value="12 9 7 6 5 4 3 2 2 1 1 1 0 0 0 0"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 0 0 0 0"/>
   <property name="heightmap.top" value="0 0 0 0 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="157">
  <properties>
   <property name="heightmap.bottom" value="4 7 9 10 11 12 13 14 14 15 15 15 16 16 16 16"/>
   <property name="heightmap.left" value="16 16 16 16 15 15 15 14 14 13 12 11 10 9 7 4"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="158">
  <properties>
   <property name="heightmap.bottom" value="0 1 1 2 2 3 3 4 4 5 5 6 6 7 7 8"/>
   <property name="heightmap.left" value="15 13 11 9 7 5 3 1 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.top" value="0 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="159">
  <properties>
   <property name="heightmap.bottom" value="8 9 9 10 10 11 11 12 12 13 13 14 14 15 15 16"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 15 13 11 9 7 5 3 1"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="160">
  <properties>
   <property name="heightmap.bottom" value="0 0 1 1 1 1 2 2 2 2 3 3 3 3 4 4"/>
   <property name="heightmap.left" value="14 10 6 2 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.right" value="16 16 16 16 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.top" value="0 0 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="161">
  <properties>
   <property name="heightmap.bottom" value="4 4 5 5 5 5 6 6 6 6 7 7 7 7 8 8"/>
   <property name="heightmap.left" value="16 16 16 16 14 10 6 2 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="162">
  <properties>
   <property name="heightmap.bottom" value="8 8 9 9 9 9 10 10 10 10 11 11 11 11 12 12"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 14 10 6 2 0 0 0 0"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 0 0 0 0"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="163">
  <properties>
   <property name="heightmap.bottom" value="12 12 13 13 13 13 14 14 14 14 15 15 15 15 16 16"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 14 10 6 2"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="164">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 0 0 0 0 0 0 0 0 0 2 8"/>
   <property name="heightmap.left" value="2 2 1 1 1 1 1 1 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.top" value="0 0 0 0 0 0 0 0 0 0 0 0 0 0 16 16"/>
  </properties>
 </tile>
 <tile id="165">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 0 0 0 0 0 0 0 1 4 6 10"/>
   <property name="heightmap.left" value="4 3 3 3 2 2 1 1 1 1 0 0 0 0 0 0"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 0 0 0 0 0 0"/>
   <property name="heightmap.top" value="0 0 0 0 0 0 0 0 0 0 0 0 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="166">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 2 3 5 6 7 8 9 9 10 11 11"/>
   <property name="heightmap.left" value="11 11 10 9 9 8 7 6 5 3 2 0 0 0 0 0"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 0 0 0 0 0"/>
   <property name="heightmap.top" value="0 0 0 0 0 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="167">
  <properties>
   <property name="heightmap.bottom" value="12 13 13 13 14 14 15 15 15 15 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 15 12 10 6"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="168">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 0 0 0 2 4 6 8 11 14 16 16"/>
   <property name="heightmap.left" value="8 8 7 7 6 6 5 5 4 4 4 3 3 3 2 2"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="0 0 0 0 0 0 0 0 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="169">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 0 1 1 1 1 2 2 3 3 3 4"/>
   <property name="heightmap.left" value="10 6 4 1 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.right" value="16 16 16 16 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.top" value="0 0 0 0 0 0 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="170">
  <properties>
   <property name="heightmap.bottom" value="5 5 6 7 7 8 9 10 11 13 14 16 16 16 16 16"/>
   <property name="heightmap.left" value="16 16 16 16 16 14 13 11 10 9 8 7 7 6 5 5"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="171">
  <properties>
   <property name="heightmap.bottom" value="6 10 12 15 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 15 15 15 15 14 14 13 13 13 12"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="172">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 0 0 0 0 0 0 1 2 3 4 5"/>
   <property name="heightmap.left" value="5 4 3 2 1 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.right" value="16 16 16 16 16 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.top" value="0 0 0 0 0 0 0 0 0 0 0 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="173">
  <properties>
   <property name="heightmap.bottom" value="6 7 9 10 11 13 14 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 15 14 14 13 12 11 11 10 9 9"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="174">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 0 0 0 0 1 2 2 3 4 4 5"/>
   <property name="heightmap.left" value="7 6 4 3 1 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.right" value="16 16 16 16 16 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.top" value="0 0 0 0 0 0 0 0 0 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="175">
  <properties>
   <property name="heightmap.bottom" value="5 6 7 7 7 8 8 9 9 10 10 10 11 11 11 12"/>
   <property name="heightmap.left" value="16 16 16 16 16 15 14 11 9 7 4 1 0 0 0 0"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 0 0 0 0"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="176">
  <properties>
   <property name="heightmap.bottom" value="12 12 12 13 13 13 13 14 14 14 14 14 14 15 15 15"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 13 9 3 0"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 0"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="177">
  <properties>
   <property name="heightmap.bottom" value="15 15 15 15 15 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 11"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="178">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 0 0 0 1 1 1 1 1 1 2 2"/>
   <property name="heightmap.left" value="8 2 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.right" value="16 16 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.top" value="0 0 0 0 0 0 0 0 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="179">
  <properties>
   <property name="heightmap.bottom" value="2 2 3 3 3 4 4 4 5 5 6 6 7 7 8 8"/>
   <property name="heightmap.left" value="16 16 14 11 8 6 4 2 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="180">
  <properties>
   <property name="heightmap.bottom" value="9 9 10 11 11 12 13 14 14 15 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 14 13 11 10 9 7 6"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="181">
  <properties>
   <property name="heightmap.bottom" value="4 7 9 10 12 13 14 15 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="16 16 16 16 15 15 15 14 14 13 12 12 11 10 9 8"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="182">
  <properties>
   <property name="heightmap.bottom" value="0 1 1 1 2 2 2 3 3 3 4 4 4 5 5 5"/>
   <property name="heightmap.left" value="15 12 9 6 3 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.right" value="16 16 16 16 16 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.top" value="0 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="183">
  <properties>
   <property name="heightmap.bottom" value="6 6 6 7 7 7 8 8 8 9 9 9 10 10 10 11"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 13 10 7 4 1 0 0 0 0 0"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 0 0 0 0 0"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="184">
  <properties>
   <property name="heightmap.bottom" value="11 11 12 12 12 13 13 13 14 14 14 15 15 15 16 16"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 14 11 8 5 2"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="185">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 1"/>
   <property name="heightmap.left" value="4 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.right" value="16 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.top" value="0 0 0 0 0 0 0 0 0 0 0 0 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="186">
  <properties>
   <property name="heightmap.bottom" value="1 1 1 1 2 2 2 2 2 2 3 3 3 3 4 4"/>
   <property name="heightmap.left" value="16 12 6 2 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.right" value="16 16 16 16 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="187">
  <properties>
   <property name="heightmap.bottom" value="4 5 5 5 6 6 6 7 7 8 9 9 10 11 12 14"/>
   <property name="heightmap.left" value="16 16 16 16 15 12 9 7 6 4 3 2 1 1 0 0"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 0 0"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="188">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 0 0 0 1 3 5 7 9 11 13 15"/>
   <property name="heightmap.left" value="8 7 7 6 6 5 5 4 4 3 3 2 2 1 1 0"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 0"/>
   <property name="heightmap.top" value="0 0 0 0 0 0 0 0 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="189">
  <properties>
   <property name="heightmap.bottom" value="1 3 5 7 9 11 13 15 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="16 15 15 14 14 13 13 12 12 11 11 10 10 9 9 8"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="190">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 0 0 0 0 0 0 0 2 6 10 14"/>
   <property name="heightmap.left" value="4 4 3 3 3 3 2 2 2 2 1 1 1 1 0 0"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 0 0"/>
   <property name="heightmap.top" value="0 0 0 0 0 0 0 0 0 0 0 0 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="191">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 0 0 0 2 6 10 14 16 16 16 16"/>
   <property name="heightmap.left" value="8 8 7 7 7 7 6 6 6 6 5 5 5 5 4 4"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="0 0 0 0 0 0 0 0 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="192">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 2 6 10 14 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="12 12 11 11 11 11 10 10 10 10 9 9 9 9 8 8"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="0 0 0 0 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="193">
  <properties>
   <property name="heightmap.bottom" value="2 6 10 14 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="16 16 15 15 15 15 14 14 14 14 13 13 13 13 12 12"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="194">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 0 0 0 0 0 0 1 3 4 6 7"/>
   <property name="heightmap.left" value="5 4 4 3 2 2 1 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.top" value="0 0 0 0 0 0 0 0 0 0 0 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="195">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 1 4 7 9 11 14 15 16 16 16 16 16"/>
   <property name="heightmap.left" value="12 11 11 11 10 10 10 9 9 8 8 7 7 7 6 5"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="0 0 0 0 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="196">
  <properties>
   <property name="heightmap.bottom" value="0 3 9 13 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="15 15 15 14 14 14 14 14 14 13 13 13 13 12 12 12"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="0 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="197">
  <properties>
   <property name="heightmap.bottom" value="11 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 15 15 15 15 15"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="198">
  <properties>
   <property name="heightmap.bottom" value="8 9 10 11 12 12 13 14 14 15 15 15 16 16 16 16"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 15 14 13 12 10 9 7 4"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="199">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 0 0 0 0 0 0 3 6 9 12 15"/>
   <property name="heightmap.left" value="5 5 5 4 4 4 3 3 3 2 2 2 1 1 1 0"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 0"/>
   <property name="heightmap.top" value="0 0 0 0 0 0 0 0 0 0 0 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="200">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 1 4 7 10 13 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="11 10 10 10 9 9 9 8 8 8 7 7 7 6 6 6"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="0 0 0 0 0 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="201">
  <properties>
   <property name="heightmap.bottom" value="2 5 8 11 14 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="16 16 15 15 15 14 14 14 13 13 13 12 12 12 11 11"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="202">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 4"/>
   <property name="heightmap.left" value="1 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.right" value="16 16 16 16 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.top" value="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 16"/>
  </properties>
 </tile>
 <tile id="203">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 0 0 0 0 0 0 0 2 6 12 16"/>
   <property name="heightmap.left" value="4 4 3 3 3 3 2 2 2 2 2 2 1 1 1 1"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="0 0 0 0 0 0 0 0 0 0 0 0 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="204">
  <properties>
   <property name="heightmap.bottom" value="0 0 1 1 2 3 4 6 7 9 12 15 16 16 16 16"/>
   <property name="heightmap.left" value="14 12 11 10 9 9 8 7 7 6 6 6 5 5 5 4"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="0 0 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="205">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.left" value="0 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="0 1 1 2 2 3 3 4 4 5 5 6 6 7 7 8"/>
   <property name="heightmap.top" value="15 13 11 9 7 5 3 1 0 0 0 0 0 0 0 0"/>
  </properties>
 </tile>
 <tile id="206">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="8 9 9 10 10 11 11 12 12 13 13 14 14 15 15 16"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 15 13 11 9 7 5 3 1"/>
  </properties>
 </tile>
 <tile id="207">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.left" value="0 0 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="0 0 1 1 1 1 2 2 2 2 3 3 3 3 4 4"/>
   <property name="heightmap.top" value="14 10 6 2 0 0 0 0 0 0 0 0 0 0 0 0"/>
  </properties>
 </tile>
 <tile id="208">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="4 4 5 5 5 5 6 6 6 6 7 7 7 7 8 8"/>
   <property name="heightmap.top" value="16 16 16 16 14 10 6 2 0 0 0 0 0 0 0 0"/>
  </properties>
 </tile>
 <tile id="209">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 0 0 0 0"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="8 8 9 9 9 9 10 10 10 10 11 11 11 11 12 12"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 14 10 6 2 0 0 0 0"/>
  </properties>
 </tile>
 <tile id="210">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="12 12 13 13 13 13 14 14 14 14 15 15 15 15 16 16"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 14 10 6 2"/>
  </properties>
 </tile>
 <tile id="211">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.left" value="0 0 0 0 0 0 0 0 0 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="0 0 0 0 0 0 0 0 0 1 2 2 3 4 4 5"/>
   <property name="heightmap.top" value="7 6 4 3 1 0 0 0 0 0 0 0 0 0 0 0"/>
  </properties>
 </tile>
 <tile id="212">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="213">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 0 0 0 0"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="5 6 7 7 7 8 8 9 9 10 10 10 11 11 11 12"/>
   <property name="heightmap.top" value="16 16 16 16 16 15 14 11 9 7 4 1 0 0 0 0"/>
  </properties>
 </tile>
 <tile id="214">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 0"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="12 12 12 13 13 13 13 14 14 14 14 14 14 15 15 15"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 13 9 3 0"/>
  </properties>
 </tile>
 <tile id="215">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="15 15 15 15 15 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 11"/>
  </properties>
 </tile>
 <tile id="216">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="4 7 9 10 12 13 14 15 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="16 16 16 16 15 15 15 14 14 13 12 12 11 10 9 8"/>
  </properties>
 </tile>
 <tile id="217">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="218">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.left" value="0 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="0 1 1 1 2 2 2 3 3 3 4 4 4 5 5 5"/>
   <property name="heightmap.top" value="15 12 9 6 3 0 0 0 0 0 0 0 0 0 0 0"/>
  </properties>
 </tile>
 <tile id="219">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 0 0 0 0 0"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="6 6 6 7 7 7 8 8 8 9 9 9 10 10 10 11"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 13 10 7 4 1 0 0 0 0 0"/>
  </properties>
 </tile>
 <tile id="220">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="11 11 12 12 12 13 13 13 14 14 14 15 15 15 16 16"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 14 11 8 5 2"/>
  </properties>
 </tile>
 <tile id="221">
  <properties>
   <property name="heightmap.bottom" value="16 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.left" value="0 0 0 0 0 0 0 0 0 0 0 0 16 16 16 16"/>
   <property name="heightmap.right" value="0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 1"/>
   <property name="heightmap.top" value="4 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
  </properties>
 </tile>
 <tile id="222">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="1 1 1 1 2 2 2 2 2 2 3 3 3 3 4 4"/>
   <property name="heightmap.top" value="16 12 6 2 0 0 0 0 0 0 0 0 0 0 0 0"/>
  </properties>
 </tile>
 <tile id="223">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 0 0"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="4 5 5 5 6 6 6 7 7 8 9 9 10 11 12 14"/>
   <property name="heightmap.top" value="16 16 16 16 15 12 9 7 6 4 3 2 1 1 0 0"/>
  </properties>
 </tile>
 <tile id="224">
  <properties>
   <property name="heightmap.bottom" value="16 15 14 13 12 11 10 9 8 7 6 5 4 3 2 1"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="16 15 14 13 12 11 10 9 8 7 6 5 4 3 2 1"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="225">
  <properties>
   <property name="heightmap.bottom" value="12 9 7 6 5 4 3 2 2 1 1 1 0 0 0 0"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 0 0 0 0"/>
   <property name="heightmap.right" value="12 9 7 6 5 4 3 2 2 1 1 1 0 0 0 0"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 0 0 0 0"/>
  </properties>
 </tile>
 <tile id="226">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 15 15 15 14 14 13 12 11 10 9 7 4"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="16 16 16 16 15 15 15 14 14 13 12 11 10 9 7 4"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="227">
  <properties>
   <property name="heightmap.bottom" value="8 7 7 6 6 5 5 4 4 3 3 2 2 1 1 0"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.right" value="15 13 11 9 7 5 3 1 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 0"/>
  </properties>
 </tile>
 <tile id="228">
  <properties>
   <property name="heightmap.bottom" value="16 15 15 14 14 13 13 12 12 11 11 10 10 9 9 8"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 15 13 11 9 7 5 3 1"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="229">
  <properties>
   <property name="heightmap.bottom" value="4 4 3 3 3 3 2 2 2 2 1 1 1 1 0 0"/>
   <property name="heightmap.left" value="16 16 16 16 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.right" value="14 10 6 2 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 0 0"/>
  </properties>
 </tile>
 <tile id="230">
  <properties>
   <property name="heightmap.bottom" value="8 8 7 7 7 7 6 6 6 6 5 5 5 5 4 4"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.right" value="16 16 16 16 14 10 6 2 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="231">
  <properties>
   <property name="heightmap.bottom" value="12 12 11 11 11 11 10 10 10 10 9 9 9 9 8 8"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 0 0 0 0"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 14 10 6 2 0 0 0 0"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="232">
  <properties>
   <property name="heightmap.bottom" value="16 16 15 15 15 15 14 14 14 14 13 13 13 13 12 12"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 14 10 6 2"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="233">
  <properties>
   <property name="heightmap.bottom" value="8 2 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.right" value="2 2 1 1 1 1 1 1 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.top" value="16 16 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
  </properties>
 </tile>
 <tile id="234">
  <properties>
   <property name="heightmap.bottom" value="10 6 4 1 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 0 0 0 0 0 0"/>
   <property name="heightmap.right" value="4 3 3 3 2 2 1 1 1 1 0 0 0 0 0 0"/>
   <property name="heightmap.top" value="16 16 16 16 0 0 0 0 0 0 0 0 0 0 0 0"/>
  </properties>
 </tile>
 <tile id="235">
  <properties>
   <property name="heightmap.bottom" value="11 11 10 9 9 8 7 6 5 3 2 0 0 0 0 0"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 0 0 0 0 0"/>
   <property name="heightmap.right" value="11 11 10 9 9 8 7 6 5 3 2 0 0 0 0 0"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 0 0 0 0 0"/>
  </properties>
 </tile>
 <tile id="236">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 15 15 15 15 14 14 13 13 13 12"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 15 12 10 6"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="237">
  <properties>
   <property name="heightmap.bottom" value="16 16 14 11 8 6 4 2 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="8 8 7 7 6 6 5 5 4 4 4 3 3 3 2 2"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 0 0 0 0 0 0 0 0"/>
  </properties>
 </tile>
 <tile id="238">
  <properties>
   <property name="heightmap.bottom" value="4 3 3 3 2 2 1 1 1 1 0 0 0 0 0 0"/>
   <property name="heightmap.left" value="16 16 16 16 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.right" value="10 6 4 1 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 0 0 0 0 0 0"/>
  </properties>
 </tile>
 <tile id="239">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 14 13 11 10 9 8 7 7 6 5 5"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="16 16 16 16 16 14 13 11 10 9 8 7 7 6 5 5"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="240">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 15 12 10 6"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 15 15 15 15 14 14 13 13 13 12"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="241">
  <properties>
   <property name="heightmap.bottom" value="5 4 3 2 1 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.left" value="16 16 16 16 16 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.right" value="5 4 3 2 1 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.top" value="16 16 16 16 16 0 0 0 0 0 0 0 0 0 0 0"/>
  </properties>
 </tile>
 <tile id="242">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 14 13 11 10 9 7 6"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 15 14 14 13 12 11 11 10 9 9"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="243">
  <properties>
   <property name="heightmap.bottom" value="5 4 4 3 2 2 1 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.left" value="16 16 16 16 16 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.right" value="7 6 4 3 1 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 0 0 0 0 0 0 0 0 0"/>
  </properties>
 </tile>
 <tile id="244">
  <properties>
   <property name="heightmap.bottom" value="12 11 11 11 10 10 10 9 9 8 8 7 7 7 6 5"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 0 0 0 0"/>
   <property name="heightmap.right" value="16 16 16 16 16 15 14 11 9 7 4 1 0 0 0 0"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="245">
  <properties>
   <property name="heightmap.bottom" value="15 15 15 14 14 14 14 14 14 13 13 13 13 12 12 12"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 0"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 13 9 3 0"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="246">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 15 15 15 15 15"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 11"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="247">
  <properties>
   <property name="heightmap.bottom" value="2 2 1 1 1 1 1 1 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.left" value="16 16 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.right" value="8 2 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 0 0 0 0 0 0 0 0"/>
  </properties>
 </tile>
 <tile id="248">
  <properties>
   <property name="heightmap.bottom" value="8 8 7 7 6 6 5 5 4 4 4 3 3 3 2 2"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.right" value="16 16 14 11 8 6 4 2 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="249">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 15 14 14 13 12 11 11 10 9 9"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 14 13 11 10 9 7 6"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="250">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 15 14 13 12 10 9 7 4"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="16 16 16 16 15 15 15 14 14 13 12 12 11 10 9 8"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="251">
  <properties>
   <property name="heightmap.bottom" value="5 5 5 4 4 4 3 3 3 2 2 2 1 1 1 0"/>
   <property name="heightmap.left" value="16 16 16 16 16 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.right" value="15 12 9 6 3 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 0"/>
  </properties>
 </tile>
 <tile id="252">
  <properties>
   <property name="heightmap.bottom" value="11 10 10 10 9 9 9 8 8 8 7 7 7 6 6 6"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 0 0 0 0 0"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 13 10 7 4 1 0 0 0 0 0"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="253">
  <properties>
   <property name="heightmap.bottom" value="16 16 15 15 15 14 14 14 13 13 13 12 12 12 11 11"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 14 11 8 5 2"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="254">
  <properties>
   <property name="heightmap.bottom" value="1 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.left" value="16 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.right" value="4 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.top" value="16 16 16 16 0 0 0 0 0 0 0 0 0 0 0 0"/>
  </properties>
 </tile>
 <tile id="255">
  <properties>
   <property name="heightmap.bottom" value="4 4 3 3 3 3 2 2 2 2 2 2 1 1 1 1"/>
   <property name="heightmap.left" value="16 16 16 16 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.right" value="16 12 6 2 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="256">
  <properties>
   <property name="heightmap.bottom" value="14 12 11 10 9 9 8 7 7 6 6 6 5 5 5 4"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 0 0"/>
   <property name="heightmap.right" value="16 16 16 16 15 12 9 7 6 4 3 2 1 1 0 0"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="257">
  <properties>
   <property name="heightmap.bottom" value="15 13 11 9 7 5 3 1 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 0"/>
   <property name="heightmap.right" value="8 7 7 6 6 5 5 4 4 3 3 2 2 1 1 0"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 0 0 0 0 0 0 0 0"/>
  </properties>
 </tile>
 <tile id="258">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 15 13 11 9 7 5 3 1"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="16 15 15 14 14 13 13 12 12 11 11 10 10 9 9 8"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="259">
  <properties>
   <property name="heightmap.bottom" value="14 10 6 2 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 0 0"/>
   <property name="heightmap.right" value="4 4 3 3 3 3 2 2 2 2 1 1 1 1 0 0"/>
   <property name="heightmap.top" value="16 16 16 16 0 0 0 0 0 0 0 0 0 0 0 0"/>
  </properties>
 </tile>
 <tile id="260">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 14 10 6 2 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="8 8 7 7 7 7 6 6 6 6 5 5 5 5 4 4"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 0 0 0 0 0 0 0 0"/>
  </properties>
 </tile>
 <tile id="261">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 14 10 6 2 0 0 0 0"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="12 12 11 11 11 11 10 10 10 10 9 9 9 9 8 8"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 0 0 0 0"/>
  </properties>
 </tile>
 <tile id="262">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 14 10 6 2"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="16 16 15 15 15 15 14 14 14 14 13 13 13 13 12 12"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="263">
  <properties>
   <property name="heightmap.bottom" value="7 6 4 3 1 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.right" value="5 4 4 3 2 2 1 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.top" value="16 16 16 16 16 0 0 0 0 0 0 0 0 0 0 0"/>
  </properties>
 </tile>
 <tile id="264">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 15 14 11 9 7 4 1 0 0 0 0"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="12 11 11 11 10 10 10 9 9 8 8 7 7 7 6 5"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 0 0 0 0"/>
  </properties>
 </tile>
 <tile id="265">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 13 9 3 0"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="15 15 15 14 14 14 14 14 14 13 13 13 13 12 12 12"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 0"/>
  </properties>
 </tile>
 <tile id="266">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 11"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 16 16 16 15 15 15 15 15"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="267">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 15 15 15 14 14 13 12 12 11 10 9 8"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="16 16 16 16 16 16 16 16 15 14 13 12 10 9 7 4"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="268">
  <properties>
   <property name="heightmap.bottom" value="15 12 9 6 3 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 0"/>
   <property name="heightmap.right" value="5 5 5 4 4 4 3 3 3 2 2 2 1 1 1 0"/>
   <property name="heightmap.top" value="16 16 16 16 16 0 0 0 0 0 0 0 0 0 0 0"/>
  </properties>
 </tile>
 <tile id="269">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 13 10 7 4 1 0 0 0 0 0"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="11 10 10 10 9 9 9 8 8 8 7 7 7 6 6 6"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 0 0 0 0 0"/>
  </properties>
 </tile>
 <tile id="270">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 14 11 8 5 2"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="16 16 15 15 15 14 14 14 13 13 13 12 12 12 11 11"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="271">
  <properties>
   <property name="heightmap.bottom" value="4 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.left" value="16 16 16 16 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.right" value="1 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.top" value="16 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
  </properties>
 </tile>
 <tile id="272">
  <properties>
   <property name="heightmap.bottom" value="16 12 6 2 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="4 4 3 3 3 3 2 2 2 2 2 2 1 1 1 1"/>
   <property name="heightmap.top" value="16 16 16 16 0 0 0 0 0 0 0 0 0 0 0 0"/>
  </properties>
 </tile>
 <tile id="273">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 15 12 9 7 6 4 3 2 1 1 0 0"/>
   <property name="heightmap.left" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.right" value="14 12 11 10 9 9 8 7 7 6 6 6 5 5 5 4"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 0 0"/>
  </properties>
 </tile>
</tileset>
