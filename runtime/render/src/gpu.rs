//! Finding a graphics adapter.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

#[derive(Debug, thiserror::Error)]
pub enum GpuError {
    #[error(
        "no graphics adapter was found; install a driver for Vulkan or OpenGL 3.3 (on Linux, mesa-vulkan-drivers needs no graphics card)"
    )]
    NoAdapter,
    #[error("the graphics adapter cannot be used: {0}")]
    NoDevice(#[from] wgpu::RequestDeviceError),
    #[error("the picture cannot be read back from the graphics adapter: {0}")]
    Readback(String),
}

/// Notices when a device is lost, as it is when its driver is reset or updated, or its card is unplugged.
#[derive(Clone, Default)]
pub struct DeviceLoss(Arc<AtomicBool>);

impl DeviceLoss {
    pub fn watch(device: &wgpu::Device) -> Self {
        let loss = Self::default();
        let flag = loss.0.clone();
        device.set_device_lost_callback(move |_, _| flag.store(true, Ordering::Relaxed));
        // Every call on a lost device fails, and by default wgpu panics at each failure.
        let watched = loss.clone();
        device.on_uncaptured_error(Arc::new(move |error| assert!(watched.has_happened(), "wgpu: {error}")));
        loss
    }

    pub fn has_happened(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

pub struct Gpu {
    pub adapter: wgpu::Adapter,
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
    pub loss: DeviceLoss,
}

impl Gpu {
    pub fn without_display() -> Result<Self, GpuError> {
        let with = |backends| {
            let descriptor = wgpu::InstanceDescriptor {
                backends,
                ..wgpu::InstanceDescriptor::new_without_display_handle_from_env()
            };
            Self::new(&wgpu::Instance::new(descriptor), None)
        };
        // OpenGL comes last, since it complains on standard error when it finds no display.
        wgpu::Backends::from_env()
            .map_or_else(|| with(wgpu::Backends::PRIMARY).or_else(|_| with(wgpu::Backends::GL)), with)
    }

    pub fn new(instance: &wgpu::Instance, surface: Option<&wgpu::Surface>) -> Result<Self, GpuError> {
        let options = wgpu::RequestAdapterOptions { compatible_surface: surface, ..Default::default() };
        let adapter = pollster::block_on(instance.request_adapter(&options)).map_err(|_| GpuError::NoAdapter)?;
        let required_limits = wgpu::Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits());
        let descriptor = wgpu::DeviceDescriptor { required_limits, ..Default::default() };
        let (device, queue) = pollster::block_on(adapter.request_device(&descriptor))?;
        Ok(Self { loss: DeviceLoss::watch(&device), adapter, device, queue })
    }
}
