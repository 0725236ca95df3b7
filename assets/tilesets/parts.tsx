<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="parts" tilewidth="32" tileheight="32" tilecount="32" columns="8">
 <image source="parts.png" width="256" height="128"/>
 <tile id="0">
  <properties>
   <property name="heightmap.bottom" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.left" value="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.right" value="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.top" value="12 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12"/>
   <property name="role" value="hazard"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="role" value="hazard"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="role" value="ladder"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="role" value="ladder"/>
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="heightmap.bottom" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.left" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.right" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.top" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="role" value="breakable"/>
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="heightmap.bottom" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.left" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.right" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="heightmap.top" value="32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32 32"/>
   <property name="role" value="tough"/>
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="role" value="pickup"/>
  </properties>
  <animation>
   <frame tileid="8" duration="180"/>
   <frame tileid="9" duration="180"/>
   <frame tileid="10" duration="180"/>
   <frame tileid="11" duration="180"/>
  </animation>
 </tile>
 <tile id="12">
  <animation>
   <frame tileid="12" duration="180"/>
   <frame tileid="13" duration="180"/>
   <frame tileid="14" duration="180"/>
   <frame tileid="15" duration="180"/>
  </animation>
 </tile>
 <tile id="20">
  <animation>
   <frame tileid="20" duration="180"/>
   <frame tileid="21" duration="180"/>
   <frame tileid="22" duration="180"/>
   <frame tileid="23" duration="180"/>
  </animation>
 </tile>
</tileset>
