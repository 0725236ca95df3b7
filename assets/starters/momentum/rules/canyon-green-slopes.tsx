<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="canyon-green-slopes" tilewidth="24" tileheight="24" tilecount="192" columns="12">
 <image source="canyon-green-slopes.png" width="288" height="384"/>
 <tile id="0">
  <properties>
   <property name="heightmap.bottom" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.left" value="0 0 0 0 0 0 0 0 0 0 0 0 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.right" value="0 0 0 0 0 0 0 0 0 0 0 0 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.top" value="12 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="heightmap.bottom" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 0 0 0 0 0 0 0 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.left" value="12 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.top" value="0 0 0 0 0 0 0 0 0 0 0 0 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.left" value="0 0 0 0 0 1 1 1 2 2 2 3 4 4 5 6 7 8 9 10 12 13 16 19"/>
   <property name="heightmap.right" value="0 0 0 0 0 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.top" value="0 0 0 0 0 1 1 1 2 2 2 3 4 4 5 6 7 8 9 10 12 13 16 19"/>
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="heightmap.bottom" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="heightmap.bottom" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.left" value="5 8 11 12 14 15 16 17 18 19 20 20 21 22 22 22 23 23 23 24 24 24 24 24"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.top" value="5 8 11 12 14 15 16 17 18 19 20 20 21 22 22 22 23 23 23 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="heightmap.bottom" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="heightmap.bottom" value="6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="heightmap.bottom" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.left" value="1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.top" value="1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24"/>
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="heightmap.bottom" value="0 0 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.left" value="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 2 6 10 14 18 22"/>
   <property name="heightmap.right" value="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 24 24 24 24 24 24"/>
   <property name="heightmap.top" value="0 0 1 1 1 1 2 2 2 2 3 3 3 3 4 4 4 4 5 5 5 5 6 6"/>
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="heightmap.bottom" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="heightmap.bottom" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.left" value="2 6 10 14 18 22 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.top" value="18 18 19 19 19 19 20 20 20 20 21 21 21 21 22 22 22 22 23 23 23 23 24 24"/>
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="heightmap.bottom" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="heightmap.bottom" value="0 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.left" value="0 0 0 0 0 0 0 0 0 0 0 0 1 3 5 7 9 11 13 15 17 19 21 23"/>
   <property name="heightmap.right" value="0 0 0 0 0 0 0 0 0 0 0 0 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.top" value="0 1 1 2 2 3 3 4 4 5 5 6 6 7 7 8 8 9 9 10 10 11 11 12"/>
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="heightmap.bottom" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.left" value="1 3 5 7 9 11 13 15 17 19 21 23 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.top" value="12 13 13 14 14 15 15 16 16 17 17 18 18 19 19 20 20 21 21 22 22 23 23 24"/>
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 24 24 24 24 24 24"/>
   <property name="heightmap.left" value="0 0 0 0 0 0 0 1 1 1 1 1 2 2 2 3 3 3 4 4 5 5 6 6"/>
   <property name="heightmap.right" value="0 0 0 0 0 0 0 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.top" value="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 2 4 6 9 12 17"/>
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="heightmap.bottom" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.left" value="18 18 19 19 20 20 21 21 21 22 22 22 23 23 23 23 23 24 24 24 24 24 24 24"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.top" value="7 12 15 18 20 22 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 0 0 0 0 0 0 0 0 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.left" value="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 2 4 5 7 8 9 11"/>
   <property name="heightmap.right" value="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 24 24 24 24 24 24 24"/>
   <property name="heightmap.top" value="0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 2 3 4 4 5 6 6 7 7"/>
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="heightmap.bottom" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="heightmap.bottom" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.left" value="0 0 0 0 0 0 0 4 7 9 12 14 17 19 21 23 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.right" value="0 0 0 0 0 0 0 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.top" value="8 9 9 10 10 11 11 12 12 12 13 13 14 14 14 15 15 16 16 16 17 17 17 17"/>
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="heightmap.bottom" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="heightmap.bottom" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.left" value="12 13 14 15 16 17 17 18 19 20 20 21 21 22 22 22 23 23 23 24 24 24 24 24"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.top" value="5 8 11 13 15 16 17 19 20 21 22 23 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="heightmap.bottom" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.left" value="0 0 0 0 0 0 0 0 2 5 8 11 14 17 20 23 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.right" value="0 0 0 0 0 0 0 0 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.top" value="8 9 9 9 10 10 10 11 11 11 12 12 12 13 13 13 14 14 14 15 15 15 16 16"/>
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="heightmap.bottom" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="heightmap.bottom" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.left" value="2 5 8 11 14 17 20 23 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.top" value="16 17 17 17 18 18 18 19 19 19 20 20 20 21 21 21 22 22 22 23 23 23 24 24"/>
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="heightmap.bottom" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="heightmap.bottom" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.left" value="0 0 0 1 1 2 3 4 5 6 7 9 11 12 15 17 20 23 24 24 24 24 24 24"/>
   <property name="heightmap.right" value="0 0 0 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.top" value="6 7 7 7 8 8 8 9 9 10 10 10 11 12 12 13 13 14 15 16 17 18 19 21"/>
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="heightmap.bottom" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="heightmap.bottom" value="24 24 24 24 24 24 24 24 24 24 24 24 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.right" value="12 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 0 0 0 0 0 0 0 0 0 0 0 0"/>
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="heightmap.bottom" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 0 0 0 0 0"/>
   <property name="heightmap.left" value="0 0 0 0 0 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.right" value="0 0 0 0 0 1 1 1 2 2 2 3 4 4 5 6 7 8 9 10 12 13 16 19"/>
   <property name="heightmap.top" value="19 16 13 12 10 9 8 7 6 5 4 4 3 2 2 2 1 1 1 0 0 0 0 0"/>
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="heightmap.bottom" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="heightmap.bottom" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.right" value="5 8 11 12 14 15 16 17 18 19 20 20 21 22 22 22 23 23 23 24 24 24 24 24"/>
   <property name="heightmap.top" value="24 24 24 24 24 23 23 23 22 22 22 21 20 20 19 18 17 16 15 14 12 11 8 5"/>
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="heightmap.bottom" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="heightmap.bottom" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.right" value="1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24"/>
   <property name="heightmap.top" value="24 23 22 21 20 19 18 17 16 15 14 13 12 11 10 9 8 7 6 5 4 3 2 1"/>
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="heightmap.bottom" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 0 0"/>
   <property name="heightmap.left" value="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 24 24 24 24 24 24"/>
   <property name="heightmap.right" value="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 2 6 10 14 18 22"/>
   <property name="heightmap.top" value="6 6 5 5 5 5 4 4 4 4 3 3 3 3 2 2 2 2 1 1 1 1 0 0"/>
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="heightmap.bottom" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="heightmap.bottom" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.right" value="2 6 10 14 18 22 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.top" value="24 24 23 23 23 23 22 22 22 22 21 21 21 21 20 20 20 20 19 19 19 19 18 18"/>
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="heightmap.bottom" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="heightmap.bottom" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 0"/>
   <property name="heightmap.left" value="0 0 0 0 0 0 0 0 0 0 0 0 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.right" value="0 0 0 0 0 0 0 0 0 0 0 0 1 3 5 7 9 11 13 15 17 19 21 23"/>
   <property name="heightmap.top" value="12 11 11 10 10 9 9 8 8 7 7 6 6 5 5 4 4 3 3 2 2 1 1 0"/>
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="heightmap.bottom" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.right" value="1 3 5 7 9 11 13 15 17 19 21 23 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.top" value="24 23 23 22 22 21 21 20 20 19 19 18 18 17 17 16 16 15 15 14 14 13 13 12"/>
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="heightmap.bottom" value="24 24 24 24 24 24 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.left" value="0 0 0 0 0 0 0 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.right" value="0 0 0 0 0 0 0 1 1 1 1 1 2 2 2 3 3 3 4 4 5 5 6 6"/>
   <property name="heightmap.top" value="17 12 9 6 4 2 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="heightmap.bottom" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.right" value="18 18 19 19 20 20 21 21 21 22 22 22 23 23 23 23 23 24 24 24 24 24 24 24"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 22 20 18 15 12 7"/>
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="heightmap.bottom" value="24 24 24 24 24 24 24 24 24 24 24 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.left" value="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 24 24 24 24 24 24 24"/>
   <property name="heightmap.right" value="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 2 4 5 7 8 9 11"/>
   <property name="heightmap.top" value="7 7 6 6 5 4 4 3 2 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="heightmap.bottom" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="heightmap.bottom" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.left" value="0 0 0 0 0 0 0 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.right" value="0 0 0 0 0 0 0 4 7 9 12 14 17 19 21 23 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.top" value="17 17 17 17 16 16 16 15 15 14 14 14 13 13 12 12 12 11 11 10 10 9 9 8"/>
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="heightmap.bottom" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="heightmap.bottom" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.right" value="12 13 14 15 16 17 17 18 19 20 20 21 21 22 22 22 23 23 23 24 24 24 24 24"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 23 22 21 20 19 17 16 15 13 11 8 5"/>
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="heightmap.bottom" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.left" value="0 0 0 0 0 0 0 0 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.right" value="0 0 0 0 0 0 0 0 2 5 8 11 14 17 20 23 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.top" value="16 16 15 15 15 14 14 14 13 13 13 12 12 12 11 11 11 10 10 10 9 9 9 8"/>
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="heightmap.bottom" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="heightmap.bottom" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.right" value="2 5 8 11 14 17 20 23 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.top" value="24 24 23 23 23 22 22 22 21 21 21 20 20 20 19 19 19 18 18 18 17 17 17 16"/>
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="heightmap.bottom" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="51">
  <properties>
   <property name="heightmap.bottom" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.left" value="0 0 0 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.right" value="0 0 0 1 1 2 3 4 5 6 7 9 11 12 15 17 20 23 24 24 24 24 24 24"/>
   <property name="heightmap.top" value="21 19 18 17 16 15 14 13 13 12 12 11 10 10 10 9 9 8 8 8 7 7 7 6"/>
  </properties>
 </tile>
 <tile id="52">
  <properties>
   <property name="heightmap.bottom" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 0 0 0 0 0 0 0 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.left" value="0 1 1 2 2 3 3 4 4 5 5 6 6 7 7 8 8 9 9 10 10 11 11 12"/>
   <property name="heightmap.right" value="0 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.top" value="0 0 0 0 0 0 0 0 0 0 0 0 1 3 5 7 9 11 13 15 17 19 21 23"/>
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="heightmap.bottom" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.left" value="12 13 13 14 14 15 15 16 16 17 17 18 18 19 19 20 20 21 21 22 22 23 23 24"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.top" value="1 3 5 7 9 11 13 15 17 19 21 23 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="55">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 24 24 24 24 24 24"/>
   <property name="heightmap.left" value="0 0 1 1 1 1 2 2 2 2 3 3 3 3 4 4 4 4 5 5 5 5 6 6"/>
   <property name="heightmap.right" value="0 0 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.top" value="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 2 6 10 14 18 22"/>
  </properties>
 </tile>
 <tile id="56">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 0 0 0 0 0 0 0 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.left" value="6 6 7 7 7 7 8 8 8 8 9 9 9 9 10 10 10 10 11 11 11 11 12 12"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.top" value="0 0 0 0 0 0 0 0 0 0 0 0 2 6 10 14 18 22 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="57">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 0 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.left" value="12 12 13 13 13 13 14 14 14 14 15 15 15 15 16 16 16 16 17 17 17 17 18 18"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.top" value="0 0 0 0 0 0 2 6 10 14 18 22 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="58">
  <properties>
   <property name="heightmap.bottom" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.left" value="18 18 19 19 19 19 20 20 20 20 21 21 21 21 22 22 22 22 23 23 23 23 24 24"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.top" value="2 6 10 14 18 22 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="59">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 24 24 24 24 24 24 24"/>
   <property name="heightmap.left" value="0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 2 3 4 4 5 6 6 7 7"/>
   <property name="heightmap.right" value="0 0 0 0 0 0 0 0 0 0 0 0 0 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.top" value="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 2 4 5 7 8 9 11"/>
  </properties>
 </tile>
 <tile id="60">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 0 0 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.left" value="8 9 9 10 10 11 11 12 12 12 13 13 14 14 14 15 15 16 16 16 17 17 17 17"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.top" value="0 0 0 0 0 0 0 4 7 9 12 14 17 19 21 23 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="61">
  <properties>
   <property name="heightmap.bottom" value="0 0 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.left" value="18 18 18 19 19 19 19 20 20 20 20 20 21 21 21 21 21 22 22 22 22 22 22 22"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.top" value="0 0 7 12 17 21 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="62">
  <properties>
   <property name="heightmap.bottom" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.left" value="23 23 23 23 23 23 23 23 23 23 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.top" value="14 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="63">
  <properties>
   <property name="heightmap.bottom" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.left" value="5 8 11 13 15 16 17 19 20 21 22 23 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.top" value="12 13 14 15 16 17 17 18 19 20 20 21 21 22 22 22 23 23 23 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="64">
  <properties>
   <property name="heightmap.bottom" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="65">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.left" value="0 1 1 1 2 2 2 3 3 3 4 4 4 5 5 5 6 6 6 7 7 7 8 8"/>
   <property name="heightmap.right" value="0 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.top" value="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 2 5 8 11 14 17 20 23"/>
  </properties>
 </tile>
 <tile id="66">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 0 0 0 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.left" value="8 9 9 9 10 10 10 11 11 11 12 12 12 13 13 13 14 14 14 15 15 15 16 16"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.top" value="0 0 0 0 0 0 0 0 2 5 8 11 14 17 20 23 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="67">
  <properties>
   <property name="heightmap.bottom" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.left" value="16 17 17 17 18 18 18 19 19 19 20 20 20 21 21 21 22 22 22 23 23 23 24 24"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.top" value="2 5 8 11 14 17 20 23 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="68">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 24"/>
   <property name="heightmap.left" value="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 1 1 1 1 1 1"/>
   <property name="heightmap.right" value="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.top" value="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 9"/>
  </properties>
 </tile>
 <tile id="69">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 24 24 24 24 24 24"/>
   <property name="heightmap.left" value="1 2 2 2 2 2 2 2 3 3 3 3 3 4 4 4 4 4 5 5 5 5 6 6"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.top" value="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 2 6 11 16 23 24"/>
  </properties>
 </tile>
 <tile id="70">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.left" value="6 7 7 7 8 8 8 9 9 10 10 10 11 12 12 13 13 14 15 16 17 18 19 21"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.top" value="0 0 0 1 1 2 3 4 5 6 7 9 11 12 15 17 20 23 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="71">
  <properties>
   <property name="heightmap.bottom" value="12 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 24 24 24 24 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 24 24 24 24 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="72">
  <properties>
   <property name="heightmap.bottom" value="1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24"/>
   <property name="heightmap.left" value="24 23 22 21 20 19 18 17 16 15 14 13 12 11 10 9 8 7 6 5 4 3 2 1"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="73">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 1 1 1 2 2 2 3 4 4 5 6 7 8 9 10 12 13 16 19"/>
   <property name="heightmap.left" value="19 16 13 12 10 9 8 7 6 5 4 4 3 2 2 2 1 1 1 0 0 0 0 0"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 0 0 0 0 0"/>
   <property name="heightmap.top" value="0 0 0 0 0 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="74">
  <properties>
   <property name="heightmap.bottom" value="5 8 11 12 14 15 16 17 18 19 20 20 21 22 22 22 23 23 23 24 24 24 24 24"/>
   <property name="heightmap.left" value="24 24 24 24 24 23 23 23 22 22 22 21 20 20 19 18 17 16 15 14 12 11 8 5"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="75">
  <properties>
   <property name="heightmap.bottom" value="0 1 1 2 2 3 3 4 4 5 5 6 6 7 7 8 8 9 9 10 10 11 11 12"/>
   <property name="heightmap.left" value="23 21 19 17 15 13 11 9 7 5 3 1 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 24 24 24 24 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.top" value="0 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="76">
  <properties>
   <property name="heightmap.bottom" value="12 13 13 14 14 15 15 16 16 17 17 18 18 19 19 20 20 21 21 22 22 23 23 24"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 24 24 24 24 23 21 19 17 15 13 11 9 7 5 3 1"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="77">
  <properties>
   <property name="heightmap.bottom" value="0 0 1 1 1 1 2 2 2 2 3 3 3 3 4 4 4 4 5 5 5 5 6 6"/>
   <property name="heightmap.left" value="22 18 14 10 6 2 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.top" value="0 0 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="78">
  <properties>
   <property name="heightmap.bottom" value="6 6 7 7 7 7 8 8 8 8 9 9 9 9 10 10 10 10 11 11 11 11 12 12"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 22 18 14 10 6 2 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 24 24 24 24 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="79">
  <properties>
   <property name="heightmap.bottom" value="12 12 13 13 13 13 14 14 14 14 15 15 15 15 16 16 16 16 17 17 17 17 18 18"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 24 24 24 24 22 18 14 10 6 2 0 0 0 0 0 0"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 0 0 0 0 0 0"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="80">
  <properties>
   <property name="heightmap.bottom" value="18 18 19 19 19 19 20 20 20 20 21 21 21 21 22 22 22 22 23 23 23 23 24 24"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 22 18 14 10 6 2"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="81">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 2 7 14"/>
   <property name="heightmap.left" value="3 3 2 2 2 2 2 1 1 1 1 1 1 1 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.top" value="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 24 24 24"/>
  </properties>
 </tile>
 <tile id="82">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 2 4 6 9 12 17"/>
   <property name="heightmap.left" value="6 6 5 5 4 4 3 3 3 2 2 2 1 1 1 1 1 0 0 0 0 0 0 0"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 0 0 0 0 0 0 0"/>
   <property name="heightmap.top" value="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="83">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 0 0 2 3 5 6 7 8 9 10 11 12 13 14 15 15 16 17 17"/>
   <property name="heightmap.left" value="17 17 16 15 15 14 13 12 11 10 9 8 7 6 5 3 2 0 0 0 0 0 0 0"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 0 0 0 0 0 0 0"/>
   <property name="heightmap.top" value="0 0 0 0 0 0 0 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="84">
  <properties>
   <property name="heightmap.bottom" value="18 18 19 19 20 20 21 21 21 22 22 22 23 23 23 23 23 24 24 24 24 24 24 24"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 22 20 18 15 12 7"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="85">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 0 0 0 0 0 0 1 2 4 6 9 11 13 16 19 22 24 24 24"/>
   <property name="heightmap.left" value="13 12 11 11 10 10 9 9 9 8 8 7 7 6 6 6 5 5 5 4 4 4 3 3"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.top" value="0 0 0 0 0 0 0 0 0 0 0 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="86">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 0 0 1 1 1 1 1 2 2 2 3 3 3 4 4 5 5 6 6"/>
   <property name="heightmap.left" value="17 12 9 6 4 2 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.top" value="0 0 0 0 0 0 0 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="87">
  <properties>
   <property name="heightmap.bottom" value="7 7 8 9 9 10 11 12 13 14 15 16 17 18 19 21 22 24 24 24 24 24 24 24"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 22 21 19 18 17 16 15 14 13 12 11 10 9 9 8 7 7"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="88">
  <properties>
   <property name="heightmap.bottom" value="7 12 15 18 20 22 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 23 23 23 23 23 22 22 22 21 21 21 20 20 19 19 18 18"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="89">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 2 3 4 5 6 7 8"/>
   <property name="heightmap.left" value="8 7 6 5 4 3 2 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.top" value="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="90">
  <properties>
   <property name="heightmap.bottom" value="9 10 11 13 14 15 17 18 20 21 23 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 24 23 22 21 21 20 19 18 18 17 16 16 15 14 14 13"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="91">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 2 3 4 4 5 6 6 7 7"/>
   <property name="heightmap.left" value="11 9 8 7 5 4 2 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.top" value="0 0 0 0 0 0 0 0 0 0 0 0 0 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="92">
  <properties>
   <property name="heightmap.bottom" value="8 9 9 10 10 11 11 12 12 12 13 13 14 14 14 15 15 16 16 16 17 17 17 17"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 23 21 19 17 14 12 9 7 4 0 0 0 0 0 0 0"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 0 0 0 0 0 0 0"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="93">
  <properties>
   <property name="heightmap.bottom" value="18 18 18 19 19 19 19 20 20 20 20 20 21 21 21 21 21 22 22 22 22 22 22 22"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 21 17 12 7 0 0"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 0 0"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="94">
  <properties>
   <property name="heightmap.bottom" value="23 23 23 23 23 23 23 23 23 23 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 14"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="95">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 0 0 0 0 0 1 1 1 1 1 1 1 2 2 2 2 2 3 3"/>
   <property name="heightmap.left" value="14 7 2 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.right" value="24 24 24 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.top" value="0 0 0 0 0 0 0 0 0 0 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="96">
  <properties>
   <property name="heightmap.bottom" value="3 3 4 4 4 5 5 5 6 6 6 7 7 8 8 9 9 9 10 10 11 11 12 13"/>
   <property name="heightmap.left" value="24 24 24 22 19 16 13 11 9 6 4 2 1 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 24 24 24 24 24 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="97">
  <properties>
   <property name="heightmap.bottom" value="13 14 14 15 16 16 17 18 18 19 20 21 21 22 23 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 24 24 24 24 24 23 21 20 18 17 15 14 13 11 10 9"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="98">
  <properties>
   <property name="heightmap.bottom" value="5 8 11 13 15 16 17 19 20 21 22 23 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.left" value="24 24 24 24 24 23 23 23 22 22 22 21 21 20 20 19 18 17 17 16 15 14 13 12"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="99">
  <properties>
   <property name="heightmap.bottom" value="0 1 1 1 2 2 2 3 3 3 4 4 4 5 5 5 6 6 6 7 7 7 8 8"/>
   <property name="heightmap.left" value="23 20 17 14 11 8 5 2 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.top" value="0 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="100">
  <properties>
   <property name="heightmap.bottom" value="8 9 9 9 10 10 10 11 11 11 12 12 12 13 13 13 14 14 14 15 15 15 16 16"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 23 20 17 14 11 8 5 2 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="101">
  <properties>
   <property name="heightmap.bottom" value="16 17 17 17 18 18 18 19 19 19 20 20 20 21 21 21 22 22 22 23 23 23 24 24"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 23 20 17 14 11 8 5 2"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="102">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 1 1 1 1 1 1"/>
   <property name="heightmap.left" value="9 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.right" value="24 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.top" value="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="103">
  <properties>
   <property name="heightmap.bottom" value="1 2 2 2 2 2 2 2 3 3 3 3 3 4 4 4 4 4 5 5 5 5 6 6"/>
   <property name="heightmap.left" value="24 23 16 11 6 2 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="104">
  <properties>
   <property name="heightmap.bottom" value="6 7 7 7 8 8 8 9 9 10 10 10 11 12 12 13 13 14 15 16 17 18 19 21"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 23 20 17 15 12 11 9 7 6 5 4 3 2 1 1 0 0 0"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 0 0 0"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="105">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 0 0 0 0 0 0 0 1 3 5 7 9 11 13 15 17 19 21 23"/>
   <property name="heightmap.left" value="12 11 11 10 10 9 9 8 8 7 7 6 6 5 5 4 4 3 3 2 2 1 1 0"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 0"/>
   <property name="heightmap.top" value="0 0 0 0 0 0 0 0 0 0 0 0 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="106">
  <properties>
   <property name="heightmap.bottom" value="1 3 5 7 9 11 13 15 17 19 21 23 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.left" value="24 23 23 22 22 21 21 20 20 19 19 18 18 17 17 16 16 15 15 14 14 13 13 12"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="107">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 2 6 10 14 18 22"/>
   <property name="heightmap.left" value="6 6 5 5 5 5 4 4 4 4 3 3 3 3 2 2 2 2 1 1 1 1 0 0"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 0 0"/>
   <property name="heightmap.top" value="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="108">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 0 0 0 0 0 0 0 2 6 10 14 18 22 24 24 24 24 24 24"/>
   <property name="heightmap.left" value="12 12 11 11 11 11 10 10 10 10 9 9 9 9 8 8 8 8 7 7 7 7 6 6"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.top" value="0 0 0 0 0 0 0 0 0 0 0 0 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="109">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 0 2 6 10 14 18 22 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.left" value="18 18 17 17 17 17 16 16 16 16 15 15 15 15 14 14 14 14 13 13 13 13 12 12"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.top" value="0 0 0 0 0 0 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="110">
  <properties>
   <property name="heightmap.bottom" value="2 6 10 14 18 22 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.left" value="24 24 23 23 23 23 22 22 22 22 21 21 21 21 20 20 20 20 19 19 19 19 18 18"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="111">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 2 4 5 7 8 9 11"/>
   <property name="heightmap.left" value="7 7 6 6 5 4 4 3 2 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 24 24 24 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.top" value="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="112">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 0 0 4 7 9 12 14 17 19 21 23 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.left" value="17 17 17 17 16 16 16 15 15 14 14 14 13 13 12 12 12 11 11 10 10 9 9 8"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.top" value="0 0 0 0 0 0 0 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="113">
  <properties>
   <property name="heightmap.bottom" value="0 0 7 12 17 21 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.left" value="22 22 22 22 22 22 22 21 21 21 21 21 20 20 20 20 20 19 19 19 19 18 18 18"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.top" value="0 0 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="114">
  <properties>
   <property name="heightmap.bottom" value="14 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 23 23 23 23 23 23 23 23 23 23"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="115">
  <properties>
   <property name="heightmap.bottom" value="12 13 14 15 16 17 17 18 19 20 20 21 21 22 22 22 23 23 23 24 24 24 24 24"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 24 24 24 24 23 22 21 20 19 17 16 15 13 11 8 5"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="116">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 2 5 8 11 14 17 20 23"/>
   <property name="heightmap.left" value="8 8 7 7 7 6 6 6 5 5 5 4 4 4 3 3 3 2 2 2 1 1 1 0"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 0"/>
   <property name="heightmap.top" value="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="117">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 0 0 0 2 5 8 11 14 17 20 23 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.left" value="16 16 15 15 15 14 14 14 13 13 13 12 12 12 11 11 11 10 10 10 9 9 9 8"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.top" value="0 0 0 0 0 0 0 0 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="118">
  <properties>
   <property name="heightmap.bottom" value="2 5 8 11 14 17 20 23 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.left" value="24 24 23 23 23 22 22 22 21 21 21 20 20 20 19 19 19 18 18 18 17 17 17 16"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="119">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 9"/>
   <property name="heightmap.left" value="1 1 1 1 1 1 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 24 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.top" value="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 24"/>
  </properties>
 </tile>
 <tile id="120">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 2 6 11 16 23 24"/>
   <property name="heightmap.left" value="6 6 5 5 5 5 4 4 4 4 4 3 3 3 3 3 2 2 2 2 2 2 2 1"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.top" value="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="121">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 1 1 2 3 4 5 6 7 9 11 12 15 17 20 23 24 24 24 24 24 24"/>
   <property name="heightmap.left" value="21 19 18 17 16 15 14 13 13 12 12 11 10 10 10 9 9 8 8 8 7 7 7 6"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.top" value="0 0 0 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="122">
  <properties>
   <property name="heightmap.bottom" value="24 24 24 24 24 24 24 24 24 24 24 24 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.left" value="0 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.right" value="0 1 1 2 2 3 3 4 4 5 5 6 6 7 7 8 8 9 9 10 10 11 11 12"/>
   <property name="heightmap.top" value="23 21 19 17 15 13 11 9 7 5 3 1 0 0 0 0 0 0 0 0 0 0 0 0"/>
  </properties>
 </tile>
 <tile id="123">
  <properties>
   <property name="heightmap.bottom" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.right" value="12 13 13 14 14 15 15 16 16 17 17 18 18 19 19 20 20 21 21 22 22 23 23 24"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 23 21 19 17 15 13 11 9 7 5 3 1"/>
  </properties>
 </tile>
 <tile id="124">
  <properties>
   <property name="heightmap.bottom" value="24 24 24 24 24 24 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.left" value="0 0 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.right" value="0 0 1 1 1 1 2 2 2 2 3 3 3 3 4 4 4 4 5 5 5 5 6 6"/>
   <property name="heightmap.top" value="22 18 14 10 6 2 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
  </properties>
 </tile>
 <tile id="125">
  <properties>
   <property name="heightmap.bottom" value="24 24 24 24 24 24 24 24 24 24 24 24 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.right" value="6 6 7 7 7 7 8 8 8 8 9 9 9 9 10 10 10 10 11 11 11 11 12 12"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 22 18 14 10 6 2 0 0 0 0 0 0 0 0 0 0 0 0"/>
  </properties>
 </tile>
 <tile id="126">
  <properties>
   <property name="heightmap.bottom" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 0 0 0 0 0 0"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.right" value="12 12 13 13 13 13 14 14 14 14 15 15 15 15 16 16 16 16 17 17 17 17 18 18"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 22 18 14 10 6 2 0 0 0 0 0 0"/>
  </properties>
 </tile>
 <tile id="127">
  <properties>
   <property name="heightmap.bottom" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.right" value="18 18 19 19 19 19 20 20 20 20 21 21 21 21 22 22 22 22 23 23 23 23 24 24"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 22 18 14 10 6 2"/>
  </properties>
 </tile>
 <tile id="128">
  <properties>
   <property name="heightmap.bottom" value="24 24 24 24 24 24 24 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.left" value="0 0 0 0 0 0 0 0 0 0 0 0 0 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.right" value="0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 2 3 4 4 5 6 6 7 7"/>
   <property name="heightmap.top" value="11 9 8 7 5 4 2 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
  </properties>
 </tile>
 <tile id="129">
  <properties>
   <property name="heightmap.bottom" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 0 0 0 0 0 0 0"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.right" value="8 9 9 10 10 11 11 12 12 12 13 13 14 14 14 15 15 16 16 16 17 17 17 17"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 23 21 19 17 14 12 9 7 4 0 0 0 0 0 0 0"/>
  </properties>
 </tile>
 <tile id="130">
  <properties>
   <property name="heightmap.bottom" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 0 0"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.right" value="18 18 18 19 19 19 19 20 20 20 20 20 21 21 21 21 21 22 22 22 22 22 22 22"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 21 17 12 7 0 0"/>
  </properties>
 </tile>
 <tile id="131">
  <properties>
   <property name="heightmap.bottom" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.right" value="23 23 23 23 23 23 23 23 23 23 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 14"/>
  </properties>
 </tile>
 <tile id="132">
  <properties>
   <property name="heightmap.bottom" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.right" value="5 8 11 13 15 16 17 19 20 21 22 23 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.top" value="24 24 24 24 24 23 23 23 22 22 22 21 21 20 20 19 18 17 17 16 15 14 13 12"/>
  </properties>
 </tile>
 <tile id="133">
  <properties>
   <property name="heightmap.bottom" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="134">
  <properties>
   <property name="heightmap.bottom" value="24 24 24 24 24 24 24 24 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.left" value="0 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.right" value="0 1 1 1 2 2 2 3 3 3 4 4 4 5 5 5 6 6 6 7 7 7 8 8"/>
   <property name="heightmap.top" value="23 20 17 14 11 8 5 2 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
  </properties>
 </tile>
 <tile id="135">
  <properties>
   <property name="heightmap.bottom" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.right" value="8 9 9 9 10 10 10 11 11 11 12 12 12 13 13 13 14 14 14 15 15 15 16 16"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 23 20 17 14 11 8 5 2 0 0 0 0 0 0 0 0"/>
  </properties>
 </tile>
 <tile id="136">
  <properties>
   <property name="heightmap.bottom" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.right" value="16 17 17 17 18 18 18 19 19 19 20 20 20 21 21 21 22 22 22 23 23 23 24 24"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 23 20 17 14 11 8 5 2"/>
  </properties>
 </tile>
 <tile id="137">
  <properties>
   <property name="heightmap.bottom" value="24 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.left" value="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.right" value="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 1 1 1 1 1 1"/>
   <property name="heightmap.top" value="9 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
  </properties>
 </tile>
 <tile id="138">
  <properties>
   <property name="heightmap.bottom" value="24 24 24 24 24 24 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.right" value="1 2 2 2 2 2 2 2 3 3 3 3 3 4 4 4 4 4 5 5 5 5 6 6"/>
   <property name="heightmap.top" value="24 23 16 11 6 2 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
  </properties>
 </tile>
 <tile id="139">
  <properties>
   <property name="heightmap.bottom" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 0 0 0"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.right" value="6 7 7 7 8 8 8 9 9 10 10 10 11 12 12 13 13 14 15 16 17 18 19 21"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 23 20 17 15 12 11 9 7 6 5 4 3 2 1 1 0 0 0"/>
  </properties>
 </tile>
 <tile id="140">
  <properties>
   <property name="heightmap.bottom" value="24 23 22 21 20 19 18 17 16 15 14 13 12 11 10 9 8 7 6 5 4 3 2 1"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.right" value="24 23 22 21 20 19 18 17 16 15 14 13 12 11 10 9 8 7 6 5 4 3 2 1"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="141">
  <properties>
   <property name="heightmap.bottom" value="19 16 13 12 10 9 8 7 6 5 4 4 3 2 2 2 1 1 1 0 0 0 0 0"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 0 0 0 0 0"/>
   <property name="heightmap.right" value="19 16 13 12 10 9 8 7 6 5 4 4 3 2 2 2 1 1 1 0 0 0 0 0"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 0 0 0 0 0"/>
  </properties>
 </tile>
 <tile id="142">
  <properties>
   <property name="heightmap.bottom" value="24 24 24 24 24 23 23 23 22 22 22 21 20 20 19 18 17 16 15 14 12 11 8 5"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.right" value="24 24 24 24 24 23 23 23 22 22 22 21 20 20 19 18 17 16 15 14 12 11 8 5"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="143">
  <properties>
   <property name="heightmap.bottom" value="12 11 11 10 10 9 9 8 8 7 7 6 6 5 5 4 4 3 3 2 2 1 1 0"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 24 24 24 24 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.right" value="23 21 19 17 15 13 11 9 7 5 3 1 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 0"/>
  </properties>
 </tile>
 <tile id="144">
  <properties>
   <property name="heightmap.bottom" value="24 23 23 22 22 21 21 20 20 19 19 18 18 17 17 16 16 15 15 14 14 13 13 12"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 24 24 24 24 23 21 19 17 15 13 11 9 7 5 3 1"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="145">
  <properties>
   <property name="heightmap.bottom" value="6 6 5 5 5 5 4 4 4 4 3 3 3 3 2 2 2 2 1 1 1 1 0 0"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.right" value="22 18 14 10 6 2 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 0 0"/>
  </properties>
 </tile>
 <tile id="146">
  <properties>
   <property name="heightmap.bottom" value="12 12 11 11 11 11 10 10 10 10 9 9 9 9 8 8 8 8 7 7 7 7 6 6"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 24 24 24 24 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 22 18 14 10 6 2 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="147">
  <properties>
   <property name="heightmap.bottom" value="18 18 17 17 17 17 16 16 16 16 15 15 15 15 14 14 14 14 13 13 13 13 12 12"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 0 0 0 0 0 0"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 24 24 24 24 22 18 14 10 6 2 0 0 0 0 0 0"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="148">
  <properties>
   <property name="heightmap.bottom" value="24 24 23 23 23 23 22 22 22 22 21 21 21 21 20 20 20 20 19 19 19 19 18 18"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 22 18 14 10 6 2"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="149">
  <properties>
   <property name="heightmap.bottom" value="14 7 2 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.right" value="3 3 2 2 2 2 2 1 1 1 1 1 1 1 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.top" value="24 24 24 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
  </properties>
 </tile>
 <tile id="150">
  <properties>
   <property name="heightmap.bottom" value="17 12 9 6 4 2 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 0 0 0 0 0 0 0"/>
   <property name="heightmap.right" value="6 6 5 5 4 4 3 3 3 2 2 2 1 1 1 1 1 0 0 0 0 0 0 0"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
  </properties>
 </tile>
 <tile id="151">
  <properties>
   <property name="heightmap.bottom" value="17 17 16 15 15 14 13 12 11 10 9 8 7 6 5 3 2 0 0 0 0 0 0 0"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 0 0 0 0 0 0 0"/>
   <property name="heightmap.right" value="17 17 16 15 15 14 13 12 11 10 9 8 7 6 5 3 2 0 0 0 0 0 0 0"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 0 0 0 0 0 0 0"/>
  </properties>
 </tile>
 <tile id="152">
  <properties>
   <property name="heightmap.bottom" value="24 24 24 24 24 24 24 23 23 23 23 23 22 22 22 21 21 21 20 20 19 19 18 18"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 22 20 18 15 12 7"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="153">
  <properties>
   <property name="heightmap.bottom" value="24 24 24 22 19 16 13 11 9 6 4 2 1 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.right" value="13 12 11 11 10 10 9 9 9 8 8 7 7 6 6 6 5 5 5 4 4 4 3 3"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 0 0 0 0 0 0 0 0 0 0 0"/>
  </properties>
 </tile>
 <tile id="154">
  <properties>
   <property name="heightmap.bottom" value="6 6 5 5 4 4 3 3 3 2 2 2 1 1 1 1 1 0 0 0 0 0 0 0"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.right" value="17 12 9 6 4 2 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 0 0 0 0 0 0 0"/>
  </properties>
 </tile>
 <tile id="155">
  <properties>
   <property name="heightmap.bottom" value="24 24 24 24 24 24 24 22 21 19 18 17 16 15 14 13 12 11 10 9 9 8 7 7"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 22 21 19 18 17 16 15 14 13 12 11 10 9 9 8 7 7"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="156">
  <properties>
   <property name="heightmap.bottom" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 22 20 18 15 12 7"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 23 23 23 23 23 22 22 22 21 21 21 20 20 19 19 18 18"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="157">
  <properties>
   <property name="heightmap.bottom" value="8 7 6 5 4 3 2 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.right" value="8 7 6 5 4 3 2 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
  </properties>
 </tile>
 <tile id="158">
  <properties>
   <property name="heightmap.bottom" value="24 24 24 24 24 24 24 24 24 24 24 24 24 23 21 20 18 17 15 14 13 11 10 9"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 24 23 22 21 21 20 19 18 18 17 16 16 15 14 14 13"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="159">
  <properties>
   <property name="heightmap.bottom" value="7 7 6 6 5 4 4 3 2 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.right" value="11 9 8 7 5 4 2 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
  </properties>
 </tile>
 <tile id="160">
  <properties>
   <property name="heightmap.bottom" value="17 17 17 17 16 16 16 15 15 14 14 14 13 13 12 12 12 11 11 10 10 9 9 8"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 0 0 0 0 0 0 0"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 23 21 19 17 14 12 9 7 4 0 0 0 0 0 0 0"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="161">
  <properties>
   <property name="heightmap.bottom" value="22 22 22 22 22 22 22 21 21 21 21 21 20 20 20 20 20 19 19 19 19 18 18 18"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 0 0"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 21 17 12 7 0 0"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="162">
  <properties>
   <property name="heightmap.bottom" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 23 23 23 23 23 23 23 23 23 23"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 14"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="163">
  <properties>
   <property name="heightmap.bottom" value="3 3 2 2 2 2 2 1 1 1 1 1 1 1 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.left" value="24 24 24 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.right" value="14 7 2 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 0 0 0 0 0 0 0 0 0 0"/>
  </properties>
 </tile>
 <tile id="164">
  <properties>
   <property name="heightmap.bottom" value="13 12 11 11 10 10 9 9 9 8 8 7 7 6 6 6 5 5 5 4 4 4 3 3"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 24 24 24 24 24 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.right" value="24 24 24 22 19 16 13 11 9 6 4 2 1 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="165">
  <properties>
   <property name="heightmap.bottom" value="24 24 24 24 24 24 24 24 24 23 22 21 21 20 19 18 18 17 16 16 15 14 14 13"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 24 24 24 24 24 23 21 20 18 17 15 14 13 11 10 9"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="166">
  <properties>
   <property name="heightmap.bottom" value="24 24 24 24 24 24 24 24 24 24 24 24 23 22 21 20 19 17 16 15 13 11 8 5"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.right" value="24 24 24 24 24 23 23 23 22 22 22 21 21 20 20 19 18 17 17 16 15 14 13 12"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="167">
  <properties>
   <property name="heightmap.bottom" value="8 8 7 7 7 6 6 6 5 5 5 4 4 4 3 3 3 2 2 2 1 1 1 0"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.right" value="23 20 17 14 11 8 5 2 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 0"/>
  </properties>
 </tile>
 <tile id="168">
  <properties>
   <property name="heightmap.bottom" value="16 16 15 15 15 14 14 14 13 13 13 12 12 12 11 11 11 10 10 10 9 9 9 8"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 23 20 17 14 11 8 5 2 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="169">
  <properties>
   <property name="heightmap.bottom" value="24 24 23 23 23 22 22 22 21 21 21 20 20 20 19 19 19 18 18 18 17 17 17 16"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 23 20 17 14 11 8 5 2"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="170">
  <properties>
   <property name="heightmap.bottom" value="1 1 1 1 1 1 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.left" value="24 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.right" value="9 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
  </properties>
 </tile>
 <tile id="171">
  <properties>
   <property name="heightmap.bottom" value="6 6 5 5 5 5 4 4 4 4 4 3 3 3 3 3 2 2 2 2 2 2 2 1"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.right" value="24 23 16 11 6 2 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="172">
  <properties>
   <property name="heightmap.bottom" value="21 19 18 17 16 15 14 13 13 12 12 11 10 10 10 9 9 8 8 8 7 7 7 6"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 0 0 0"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 23 20 17 15 12 11 9 7 6 5 4 3 2 1 1 0 0 0"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="173">
  <properties>
   <property name="heightmap.bottom" value="23 21 19 17 15 13 11 9 7 5 3 1 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 0"/>
   <property name="heightmap.right" value="12 11 11 10 10 9 9 8 8 7 7 6 6 5 5 4 4 3 3 2 2 1 1 0"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 0 0 0 0 0 0 0 0 0 0 0 0"/>
  </properties>
 </tile>
 <tile id="174">
  <properties>
   <property name="heightmap.bottom" value="24 24 24 24 24 24 24 24 24 24 24 24 23 21 19 17 15 13 11 9 7 5 3 1"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.right" value="24 23 23 22 22 21 21 20 20 19 19 18 18 17 17 16 16 15 15 14 14 13 13 12"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="175">
  <properties>
   <property name="heightmap.bottom" value="22 18 14 10 6 2 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 0 0"/>
   <property name="heightmap.right" value="6 6 5 5 5 5 4 4 4 4 3 3 3 3 2 2 2 2 1 1 1 1 0 0"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
  </properties>
 </tile>
 <tile id="176">
  <properties>
   <property name="heightmap.bottom" value="24 24 24 24 24 24 22 18 14 10 6 2 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.right" value="12 12 11 11 11 11 10 10 10 10 9 9 9 9 8 8 8 8 7 7 7 7 6 6"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 0 0 0 0 0 0 0 0 0 0 0 0"/>
  </properties>
 </tile>
 <tile id="177">
  <properties>
   <property name="heightmap.bottom" value="24 24 24 24 24 24 24 24 24 24 24 24 22 18 14 10 6 2 0 0 0 0 0 0"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.right" value="18 18 17 17 17 17 16 16 16 16 15 15 15 15 14 14 14 14 13 13 13 13 12 12"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 0 0 0 0 0 0"/>
  </properties>
 </tile>
 <tile id="178">
  <properties>
   <property name="heightmap.bottom" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 22 18 14 10 6 2"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.right" value="24 24 23 23 23 23 22 22 22 22 21 21 21 21 20 20 20 20 19 19 19 19 18 18"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="179">
  <properties>
   <property name="heightmap.bottom" value="11 9 8 7 5 4 2 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 24 24 24 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.right" value="7 7 6 6 5 4 4 3 2 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
  </properties>
 </tile>
 <tile id="180">
  <properties>
   <property name="heightmap.bottom" value="24 24 24 24 24 24 24 24 23 21 19 17 14 12 9 7 4 0 0 0 0 0 0 0"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.right" value="17 17 17 17 16 16 16 15 15 14 14 14 13 13 12 12 12 11 11 10 10 9 9 8"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 0 0 0 0 0 0 0"/>
  </properties>
 </tile>
 <tile id="181">
  <properties>
   <property name="heightmap.bottom" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 21 17 12 7 0 0"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.right" value="22 22 22 22 22 22 22 21 21 21 21 21 20 20 20 20 20 19 19 19 19 18 18 18"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 0 0"/>
  </properties>
 </tile>
 <tile id="182">
  <properties>
   <property name="heightmap.bottom" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 14"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 23 23 23 23 23 23 23 23 23 23"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="183">
  <properties>
   <property name="heightmap.bottom" value="24 24 24 24 24 23 23 23 22 22 22 21 21 20 20 19 18 17 17 16 15 14 13 12"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 24 24 24 24 23 22 21 20 19 17 16 15 13 11 8 5"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="184">
  <properties>
   <property name="heightmap.bottom" value="23 20 17 14 11 8 5 2 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 0"/>
   <property name="heightmap.right" value="8 8 7 7 7 6 6 6 5 5 5 4 4 4 3 3 3 2 2 2 1 1 1 0"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
  </properties>
 </tile>
 <tile id="185">
  <properties>
   <property name="heightmap.bottom" value="24 24 24 24 24 24 24 24 23 20 17 14 11 8 5 2 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.right" value="16 16 15 15 15 14 14 14 13 13 13 12 12 12 11 11 11 10 10 10 9 9 9 8"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 0 0 0 0 0 0 0 0"/>
  </properties>
 </tile>
 <tile id="186">
  <properties>
   <property name="heightmap.bottom" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 23 20 17 14 11 8 5 2"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.right" value="24 24 23 23 23 22 22 22 21 21 21 20 20 20 19 19 19 18 18 18 17 17 17 16"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="187">
  <properties>
   <property name="heightmap.bottom" value="9 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 24 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.right" value="1 1 1 1 1 1 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.top" value="24 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
  </properties>
 </tile>
 <tile id="188">
  <properties>
   <property name="heightmap.bottom" value="24 23 16 11 6 2 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.right" value="6 6 5 5 5 5 4 4 4 4 4 3 3 3 3 3 2 2 2 2 2 2 2 1"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
  </properties>
 </tile>
 <tile id="189">
  <properties>
   <property name="heightmap.bottom" value="24 24 24 24 24 24 23 20 17 15 12 11 9 7 6 5 4 3 2 1 1 0 0 0"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.right" value="21 19 18 17 16 15 14 13 13 12 12 11 10 10 10 9 9 8 8 8 7 7 7 6"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 0 0 0"/>
  </properties>
 </tile>
</tileset>
