<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="temple" tilewidth="32" tileheight="32" tilecount="208" columns="16">
 <image source="temple.png" width="512" height="416"/>
 <tile id="0">
  <properties>
   <property name="heightmap.bottom" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.left" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.right" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.top" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="heightmap.bottom" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.left" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.right" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.top" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="heightmap.bottom" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.left" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.right" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.top" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="heightmap.bottom" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.left" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.right" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.top" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="heightmap.bottom" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.left" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.right" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.top" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="heightmap.bottom" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.left" value="1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31 32"/>
   <property name="heightmap.right" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.top" value="1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31 32"/>
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="heightmap.bottom" value="0 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.left" value="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 3 5 7 9 11 13 15 17 19 21 23 25 27 29 31"/>
   <property name="heightmap.right" value="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.top" value="0 1 1 2 2 3 3 4 4 5 5 6 6 7 7 8 8 9 9 10 10 11 11 12 12 13 13 14 14 15 15 16"/>
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="heightmap.bottom" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.left" value="1 3 5 7 9 11 13 15 17 19 21 23 25 27 29 31 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.right" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.top" value="16 17 17 18 18 19 19 20 20 21 21 22 22 23 23 24 24 25 25 26 26 27 27 28 28 29 29 30 30 31 31 32"/>
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="heightmap.bottom" value="0 0 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.left" value="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 2 6 10 14 18 22 26 30"/>
   <property name="heightmap.right" value="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.top" value="0 0 1 1 1 1 2 2 2 2 3 3 3 3 4 4 4 4 5 5 5 5 6 6 6 6 7 7 7 7 8 8"/>
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="heightmap.bottom" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.left" value="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 2 6 10 14 18 22 26 30 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.right" value="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.top" value="8 8 9 9 9 9 10 10 10 10 11 11 11 11 12 12 12 12 13 13 13 13 14 14 14 14 15 15 15 15 16 16"/>
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="heightmap.bottom" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.left" value="0 0 0 0 0 0 0 0 2 6 10 14 18 22 26 30 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.right" value="0 0 0 0 0 0 0 0 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.top" value="16 16 17 17 17 17 18 18 18 18 19 19 19 19 20 20 20 20 21 21 21 21 22 22 22 22 23 23 23 23 24 24"/>
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="heightmap.bottom" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.left" value="2 6 10 14 18 22 26 30 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.right" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.top" value="24 24 25 25 25 25 26 26 26 26 27 27 27 27 28 28 28 28 29 29 29 29 30 30 30 30 31 31 31 31 32 32"/>
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 0 0 0 0 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.left" value="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 2 6 10 15 23"/>
   <property name="heightmap.right" value="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 32 32 32 32 32"/>
   <property name="heightmap.top" value="0 0 0 0 0 0 0 0 0 1 1 1 1 1 1 1 1 2 2 2 2 2 3 3 3 3 4 4 4 4 5 5"/>
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="heightmap.bottom" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.left" value="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 4 7 9 12 15 18 21 24 27 30 32 32 32 32 32"/>
   <property name="heightmap.right" value="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.top" value="5 5 6 6 6 7 7 7 8 8 8 9 9 9 10 10 10 11 11 11 12 12 12 13 13 14 14 14 15 15 15 16"/>
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="heightmap.bottom" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.left" value="0 0 0 0 0 2 5 8 11 14 17 20 23 25 28 31 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.right" value="0 0 0 0 0 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.top" value="16 17 17 17 18 18 18 19 19 20 20 20 21 21 21 22 22 22 23 23 23 24 24 24 25 25 25 26 26 26 27 27"/>
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="heightmap.bottom" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.left" value="9 17 22 26 30 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.right" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.top" value="27 27 28 28 28 28 29 29 29 29 30 30 30 30 30 31 31 31 31 31 31 31 31 32 32 32 32 32 32 32 32 32"/>
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="heightmap.bottom" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.left" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.right" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.top" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="heightmap.bottom" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.left" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.right" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.top" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="heightmap.bottom" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.left" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.right" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.top" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="heightmap.bottom" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.left" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.right" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.top" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="heightmap.bottom" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.left" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.right" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.top" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="heightmap.bottom" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.left" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.right" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.top" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="heightmap.bottom" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.left" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.right" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.top" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="heightmap.bottom" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.left" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.right" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.top" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="heightmap.bottom" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.left" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.right" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.top" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="heightmap.bottom" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.left" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.right" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.top" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="heightmap.bottom" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.left" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.right" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.top" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="heightmap.bottom" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.left" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.right" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.top" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="heightmap.bottom" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.left" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.right" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.top" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="heightmap.bottom" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.left" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.right" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.top" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="heightmap.bottom" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.left" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.right" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.top" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="heightmap.bottom" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.left" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.right" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.top" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="heightmap.bottom" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.left" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.right" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.top" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="heightmap.bottom" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.left" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.right" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.top" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="heightmap.bottom" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.left" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.right" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.top" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="heightmap.bottom" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.left" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.right" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.top" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="heightmap.bottom" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.left" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.right" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.top" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="heightmap.bottom" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.left" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.right" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.top" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="heightmap.bottom" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.left" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.right" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.top" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="heightmap.bottom" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.left" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.right" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.top" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="heightmap.bottom" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.left" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.right" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.top" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="heightmap.bottom" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.left" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.right" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.top" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="heightmap.bottom" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.left" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.right" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.top" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="heightmap.bottom" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.left" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.right" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.top" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="heightmap.bottom" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.left" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.right" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.top" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 32 32 32 32 32"/>
   <property name="heightmap.left" value="0 0 0 0 0 0 0 0 0 0 1 1 1 1 1 1 1 2 2 2 2 2 3 3 3 3 4 4 4 5 5 5"/>
   <property name="heightmap.right" value="0 0 0 0 0 0 0 0 0 0 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.top" value="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 3 6 10 15 22"/>
  </properties>
 </tile>
 <tile id="51">
  <properties>
   <property name="heightmap.bottom" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.left" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.right" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.top" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
  </properties>
 </tile>
 <tile id="52">
  <properties>
   <property name="heightmap.bottom" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.left" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.right" value="11 20 25 30 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.top" value="32 32 32 32 32 32 32 32 32 32 32 31 31 31 31 31 31 31 31 31 30 30 30 30 30 29 29 29 29 29 28 28"/>
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="heightmap.bottom" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.left" value="0 0 0 0 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.right" value="0 0 0 0 2 5 8 11 14 16 19 21 23 25 27 29 31 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.top" value="28 28 27 27 27 26 26 26 25 25 25 24 24 24 23 23 22 22 22 21 21 20 20 19 19 18 18 17 17 16 16 15"/>
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="heightmap.bottom" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.left" value="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.right" value="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 2 4 5 7 8 10 11 13 14 15 17 18 19 20"/>
   <property name="heightmap.top" value="15 14 13 13 12 11 11 10 9 9 8 7 7 6 5 4 4 3 2 1 0 0 0 0 0 0 0 0 0 0 0 0"/>
  </properties>
 </tile>
 <tile id="59">
  <properties>
   <property name="heightmap.bottom" value="0 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.left" value="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 2 4 6 9 11 13 15 17 19 21 23 25 27 29 31"/>
   <property name="heightmap.right" value="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.top" value="0 1 1 2 2 3 3 4 4 5 5 6 6 7 7 8 8 9 9 10 10 11 11 12 12 12 13 13 14 14 15 15"/>
  </properties>
 </tile>
 <tile id="60">
  <properties>
   <property name="heightmap.bottom" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.left" value="0 0 0 0 0 3 6 9 12 15 17 20 22 25 27 30 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.right" value="0 0 0 0 0 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.top" value="16 16 17 17 17 18 18 19 19 19 20 20 21 21 21 22 22 23 23 23 24 24 24 25 25 25 26 26 26 27 27 27"/>
  </properties>
 </tile>
 <tile id="61">
  <properties>
   <property name="heightmap.bottom" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.left" value="10 18 23 27 31 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.right" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.top" value="27 28 28 28 28 29 29 29 29 30 30 30 30 30 31 31 31 31 31 31 31 31 32 32 32 32 32 32 32 32 32 32"/>
  </properties>
 </tile>
 <tile id="62">
  <properties>
   <property name="heightmap.bottom" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.left" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.right" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.top" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
  </properties>
 </tile>
 <tile id="63">
  <properties>
   <property name="heightmap.bottom" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.left" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.right" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.top" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
  </properties>
 </tile>
 <tile id="66">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 0 0 0 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.left" value="6 6 6 7 7 8 8 9 9 9 10 10 11 11 12 13 13 14 14 15 16 16 17 18 18 19 20 21 21 22 23 24"/>
   <property name="heightmap.right" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.top" value="0 0 0 0 0 0 0 0 1 2 3 5 6 7 9 10 12 13 15 17 18 20 22 25 27 29 32 32 32 32 32 32"/>
  </properties>
 </tile>
 <tile id="67">
  <properties>
   <property name="heightmap.bottom" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.left" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.right" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.top" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
  </properties>
 </tile>
 <tile id="68">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 0 0 0 0 0 1 1 1 1 1 1 1 2 2 2 2 2 3 3 3 3 4 4 4 5 5 5"/>
   <property name="heightmap.left" value="22 15 10 6 3 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.right" value="32 32 32 32 32 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.top" value="0 0 0 0 0 0 0 0 0 0 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
  </properties>
 </tile>
 <tile id="69">
  <properties>
   <property name="heightmap.bottom" value="6 6 6 7 7 8 8 9 9 9 10 10 11 11 12 13 13 14 14 15 16 16 17 18 18 19 20 21 21 22 23 24"/>
   <property name="heightmap.left" value="32 32 32 32 32 32 29 27 25 22 20 18 17 15 13 12 10 9 7 6 5 3 2 1 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.right" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.top" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
  </properties>
 </tile>
 <tile id="70">
  <properties>
   <property name="heightmap.bottom" value="25 26 27 28 29 30 31 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.left" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 31 30 29 28 27 26 25"/>
   <property name="heightmap.right" value="21 22 23 24 26 27 28 28 29 30 31 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.top" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 31 30 29 28 28 27 26 24 23 22 21"/>
  </properties>
 </tile>
 <tile id="71">
  <properties>
   <property name="heightmap.bottom" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.left" value="0 0 0 0 0 0 0 0 0 0 0 0 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.right" value="0 0 0 0 0 0 0 0 0 0 0 0 1 2 3 4 4 5 6 7 7 8 9 9 10 11 11 12 13 13 14 15"/>
   <property name="heightmap.top" value="20 19 18 17 15 14 13 11 10 8 7 5 4 2 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
  </properties>
 </tile>
 <tile id="72">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 0 0 0 0 0 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.left" value="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 5 9 14 22"/>
   <property name="heightmap.right" value="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 32 32 32 32 32"/>
   <property name="heightmap.top" value="0 0 0 0 0 0 0 0 0 0 1 1 1 1 1 1 1 1 2 2 2 2 2 3 3 3 3 4 4 4 4 5"/>
  </properties>
 </tile>
 <tile id="73">
  <properties>
   <property name="heightmap.bottom" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.left" value="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 2 5 7 10 12 15 17 20 23 26 29 32 32 32 32 32"/>
   <property name="heightmap.right" value="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.top" value="5 5 5 6 6 6 7 7 7 8 8 8 9 9 9 10 10 11 11 11 12 12 13 13 13 14 14 15 15 15 16 16"/>
  </properties>
 </tile>
 <tile id="74">
  <properties>
   <property name="heightmap.bottom" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.left" value="1 3 5 7 9 11 13 15 17 19 21 23 26 28 30 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.right" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.top" value="17 17 18 18 19 19 20 20 20 21 21 22 22 23 23 24 24 25 25 26 26 27 27 28 28 29 29 30 30 31 31 32"/>
  </properties>
 </tile>
 <tile id="75">
  <properties>
   <property name="heightmap.bottom" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.left" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.right" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.top" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
  </properties>
 </tile>
 <tile id="76">
  <properties>
   <property name="heightmap.bottom" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.left" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.right" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.top" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
  </properties>
 </tile>
 <tile id="77">
  <properties>
   <property name="heightmap.bottom" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.left" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.right" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.top" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
  </properties>
 </tile>
 <tile id="78">
  <properties>
   <property name="heightmap.bottom" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.left" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.right" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.top" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
  </properties>
 </tile>
 <tile id="79">
  <properties>
   <property name="heightmap.bottom" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.left" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.right" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.top" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
  </properties>
 </tile>
 <tile id="80">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 0 0 0 0 0 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.left" value="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 3 6 10 15 22"/>
   <property name="heightmap.right" value="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 32 32 32 32 32"/>
   <property name="heightmap.top" value="0 0 0 0 0 0 0 0 0 0 1 1 1 1 1 1 1 2 2 2 2 2 3 3 3 3 4 4 4 5 5 5"/>
  </properties>
 </tile>
 <tile id="81">
  <properties>
   <property name="heightmap.bottom" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.left" value="0 0 0 0 0 0 0 0 1 2 3 5 6 7 9 10 12 13 15 17 18 20 22 25 27 29 32 32 32 32 32 32"/>
   <property name="heightmap.right" value="0 0 0 0 0 0 0 0 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.top" value="6 6 6 7 7 8 8 9 9 9 10 10 11 11 12 13 13 14 14 15 16 16 17 18 18 19 20 21 21 22 23 24"/>
  </properties>
 </tile>
 <tile id="82">
  <properties>
   <property name="heightmap.bottom" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.left" value="25 26 27 28 29 30 31 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.right" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.top" value="25 26 27 28 29 30 31 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
  </properties>
 </tile>
 <tile id="83">
  <properties>
   <property name="heightmap.bottom" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.left" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.right" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.top" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
  </properties>
 </tile>
 <tile id="86">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 0 0 0 1 2 3 5 6 7 9 10 12 13 15 17 18 20 22 25 27 29 32 32 32 32 32 32"/>
   <property name="heightmap.left" value="24 23 22 21 21 20 19 18 18 17 16 16 15 14 14 13 13 12 11 11 10 10 9 9 9 8 8 7 7 6 6 6"/>
   <property name="heightmap.right" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.top" value="0 0 0 0 0 0 0 0 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
  </properties>
 </tile>
 <tile id="87">
  <properties>
   <property name="heightmap.bottom" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 0 0 0 0"/>
   <property name="heightmap.left" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.right" value="15 16 16 17 17 18 18 19 19 20 20 21 21 22 22 22 23 23 24 24 24 25 25 25 26 26 26 27 27 27 28 28"/>
   <property name="heightmap.top" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 31 29 27 25 23 21 19 16 14 11 8 5 2 0 0 0 0"/>
  </properties>
 </tile>
 <tile id="88">
  <properties>
   <property name="heightmap.bottom" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.left" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.right" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.top" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
  </properties>
 </tile>
 <tile id="89">
  <properties>
   <property name="heightmap.bottom" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.left" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.right" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.top" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
  </properties>
 </tile>
 <tile id="90">
  <properties>
   <property name="heightmap.bottom" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.left" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.right" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.top" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
  </properties>
 </tile>
 <tile id="91">
  <properties>
   <property name="heightmap.bottom" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.left" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.right" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.top" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
  </properties>
 </tile>
 <tile id="92">
  <properties>
   <property name="heightmap.bottom" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.left" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.right" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.top" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
  </properties>
 </tile>
 <tile id="93">
  <properties>
   <property name="heightmap.bottom" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.left" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.right" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.top" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
  </properties>
 </tile>
 <tile id="96">
  <properties>
   <property name="heightmap.bottom" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.left" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.right" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.top" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
  </properties>
 </tile>
 <tile id="97">
  <properties>
   <property name="heightmap.bottom" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.left" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.right" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.top" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
  </properties>
 </tile>
 <tile id="98">
  <properties>
   <property name="heightmap.bottom" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.left" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.right" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.top" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
  </properties>
 </tile>
 <tile id="99">
  <properties>
   <property name="heightmap.bottom" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.left" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.right" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.top" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
  </properties>
 </tile>
 <tile id="102">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 3 6 10 15 22"/>
   <property name="heightmap.left" value="5 5 5 4 4 4 3 3 3 3 2 2 2 2 2 1 1 1 1 1 1 1 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.right" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.top" value="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 32 32 32 32 32"/>
  </properties>
 </tile>
 <tile id="103">
  <properties>
   <property name="heightmap.bottom" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.left" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.right" value="28 28 29 29 29 29 29 30 30 30 30 30 31 31 31 31 31 31 31 31 31 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.top" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 30 25 20 11"/>
  </properties>
 </tile>
 <tile id="104">
  <properties>
   <property name="heightmap.bottom" value="10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10"/>
   <property name="heightmap.left" value="32 32 32 32 32 32 32 32 32 32 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.right" value="32 32 32 32 32 32 32 32 32 32 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.top" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="solidity" value="one_way"/>
  </properties>
 </tile>
 <tile id="105">
  <properties>
   <property name="heightmap.bottom" value="10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10"/>
   <property name="heightmap.left" value="32 32 32 32 32 32 32 32 32 32 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.right" value="32 32 32 32 32 32 32 32 32 32 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.top" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="solidity" value="one_way"/>
  </properties>
 </tile>
 <tile id="106">
  <properties>
   <property name="heightmap.bottom" value="10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10"/>
   <property name="heightmap.left" value="32 32 32 32 32 32 32 32 32 32 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.right" value="32 32 32 32 32 32 32 32 32 32 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.top" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="solidity" value="one_way"/>
  </properties>
 </tile>
 <tile id="108">
  <properties>
   <property name="heightmap.bottom" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.left" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.right" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.top" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
  </properties>
 </tile>
 <tile id="109">
  <properties>
   <property name="heightmap.bottom" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.left" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.right" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.top" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
  </properties>
 </tile>
 <tile id="110">
  <properties>
   <property name="heightmap.bottom" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.left" value="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.right" value="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.top" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
  </properties>
 </tile>
 <tile id="111">
  <properties>
   <property name="heightmap.bottom" value="16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16 16"/>
   <property name="heightmap.left" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.right" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.top" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
  </properties>
 </tile>
 <tile id="118">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 32 32 32 32 32"/>
   <property name="heightmap.left" value="0 0 0 0 0 0 0 0 0 0 1 1 1 1 1 1 1 2 2 2 2 2 3 3 3 3 4 4 4 5 5 5"/>
   <property name="heightmap.right" value="0 0 0 0 0 0 0 0 0 0 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.top" value="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 3 6 10 15 22"/>
  </properties>
 </tile>
 <tile id="119">
  <properties>
   <property name="heightmap.bottom" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.left" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.right" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.top" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
  </properties>
 </tile>
 <tile id="134">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 0 0 0 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.left" value="6 6 6 7 7 8 8 9 9 9 10 10 11 11 12 13 13 14 14 15 16 16 17 18 18 19 20 21 21 22 23 24"/>
   <property name="heightmap.right" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.top" value="0 0 0 0 0 0 0 0 1 2 3 5 6 7 9 10 12 13 15 17 18 20 22 25 27 29 32 32 32 32 32 32"/>
  </properties>
 </tile>
 <tile id="135">
  <properties>
   <property name="heightmap.bottom" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.left" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.right" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.top" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
  </properties>
 </tile>
 <tile id="148">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 0 0 0 0 0 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.left" value="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 3 6 10 15 22"/>
   <property name="heightmap.right" value="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 32 32 32 32 32"/>
   <property name="heightmap.top" value="0 0 0 0 0 0 0 0 0 0 1 1 1 1 1 1 1 2 2 2 2 2 3 3 3 3 4 4 4 5 5 5"/>
  </properties>
 </tile>
 <tile id="149">
  <properties>
   <property name="heightmap.bottom" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.left" value="0 0 0 0 0 0 0 0 1 2 3 5 6 7 9 10 12 13 15 17 18 20 22 25 27 29 32 32 32 32 32 32"/>
   <property name="heightmap.right" value="0 0 0 0 0 0 0 0 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.top" value="6 6 6 7 7 8 8 9 9 9 10 10 11 11 12 13 13 14 14 15 16 16 17 18 18 19 20 21 21 22 23 24"/>
  </properties>
 </tile>
 <tile id="150">
  <properties>
   <property name="heightmap.bottom" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.left" value="25 26 27 28 29 30 31 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.right" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.top" value="25 26 27 28 29 30 31 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
  </properties>
 </tile>
 <tile id="151">
  <properties>
   <property name="heightmap.bottom" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.left" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.right" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.top" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
  </properties>
 </tile>
 <tile id="164">
  <animation>
   <frame tileid="164" duration="180"/>
   <frame tileid="165" duration="180"/>
   <frame tileid="166" duration="180"/>
   <frame tileid="167" duration="180"/>
  </animation>
 </tile>
 <tile id="180">
  <animation>
   <frame tileid="180" duration="180"/>
   <frame tileid="181" duration="180"/>
   <frame tileid="182" duration="180"/>
   <frame tileid="183" duration="180"/>
  </animation>
 </tile>
 <tile id="192">
  <animation>
   <frame tileid="192" duration="180"/>
   <frame tileid="193" duration="180"/>
   <frame tileid="194" duration="180"/>
   <frame tileid="195" duration="180"/>
  </animation>
 </tile>
 <tile id="196">
  <animation>
   <frame tileid="196" duration="180"/>
   <frame tileid="197" duration="180"/>
   <frame tileid="198" duration="180"/>
   <frame tileid="199" duration="180"/>
  </animation>
 </tile>
</tileset>
